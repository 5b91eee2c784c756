"""Learners of a separator, and the widest one to compare them with."""
