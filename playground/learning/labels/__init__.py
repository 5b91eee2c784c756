"""Learners that predict a label from a class of hypotheses."""
