"""The adversary's side: how much can be forced from a learner."""
