"""Learning an OR of a few bits among many, and the searches that play against it."""
