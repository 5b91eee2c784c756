"""Finite hypothesis classes, and their Littlestone dimension."""
