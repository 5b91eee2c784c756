"""Bandit feedback: the learner sees only the loss of the expert that it drew."""
