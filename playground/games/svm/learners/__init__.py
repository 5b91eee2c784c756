"""The lab's one learner."""

from playground.games.svm.learners.svm import SvmSpec

ROSTER = (SvmSpec(),)
