"""How the labels game talks to a user's learner."""

from typing import Any

import numpy as np

from playground.games.core.answers import LearnerProtocol, OwnLearner, OwnSpec, as_label
from playground.games.core.errors import Refusal
from playground.games.core.schema import quoted
from playground.games.labels.rules import OWN_LEARNER, LabelsRules
from playground.games.labels.spec import LabelsSpec
from playground.learning.basics import Coin, Label


def _facts(rules: LabelsRules) -> dict[str, Any]:
    if (name := rules.chosen_class.name) in OWN_LEARNER:
        raise Refusal(
            f"the infinite class {name} takes only the learner {OWN_LEARNER[name]}, not one of your own"
        )
    hypotheses = rules.hypotheses
    cells = np.where(hypotheses.table, np.uint8(ord("+")), np.uint8(ord("-")))
    rows = [row.tobytes().decode() for row in cells]
    return {"rows": rows, "inputs": hypotheses.inputs, "horizon": rules.horizon}


def _prediction(_: LabelsRules, answer: object) -> Label | Coin:
    if not isinstance(answer, dict):
        return as_label(answer)
    p_plus = answer.get("p_plus")
    if isinstance(p_plus, bool) or not isinstance(p_plus, int | float) or not 0 <= p_plus <= 1:
        raise Refusal(f"must give a Coin whose p_plus is from 0 to 1, not {quoted(p_plus)}")
    return Coin(float(p_plus))


class OwnLabelsSpec(OwnSpec, LabelsSpec[Any, OwnLearner]):
    pass


PROTOCOL = LearnerProtocol(_facts, lambda move: (move.x, move.y), _prediction, lambda _: 1, OwnLabelsSpec)
