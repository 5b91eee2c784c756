"""A user's own learner: running its file, checking it, and keeping its answers."""
