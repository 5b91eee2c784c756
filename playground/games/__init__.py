"""The types that all games share, and one package per game."""
