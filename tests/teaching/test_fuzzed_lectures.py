"""A damaged lesson is refused in a few words, or opens with goals that can be judged."""

import json
import os

import numpy as np

from playground.files import document
from playground.games.core.errors import Refusal
from playground.teaching.judging import Judge
from playground.teaching.lecture import OpenLecture, parse_lecture
from playground.teaching.lessons import lessons
from playground.teaching.progress import Progress
from tests.fuzz import damaged

KEYS = ["start", "given", "of", "when", "stars", "within", "answer", "goal", "conditions", "solution"]


def test_damaged_lessons():
    rng, tries, opened = np.random.default_rng(13), int(os.environ.get("FUZZ_TRIES", "600")), 0
    originals = [{**document.HEADER, **lesson.to_data()} for lesson in lessons()]
    for _ in range(tries):
        content = json.dumps(damaged(originals[rng.integers(len(originals))], rng, KEYS))
        try:
            lecture = parse_lecture(document.decode(content.encode()))
            matches = OpenLecture.of(lecture).matches
        except Refusal as refusal:
            assert len(str(refusal)) < 500, content
            continue
        opened += 1
        assert all(Judge(match).verdict().reason for match in matches if match.goal)
        assert Progress("").of_lesson(lecture) == 0
        assert (
            parse_lecture(document.decode(document.encode({**document.HEADER, **lecture.to_data()})))
            == lecture
        )
    assert 0 < opened < tries
