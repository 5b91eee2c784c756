"""Kernels, cuts and shortest vectors, which several learners stand on."""
