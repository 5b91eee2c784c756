"""The support vector machine, and the exact solver behind it."""
