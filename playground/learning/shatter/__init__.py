"""Sequential fat-shattering of the unit ball."""
