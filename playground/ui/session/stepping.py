"""PageDown and PageUp: a round at the desk, part of a round when presenting. Each is False at its end."""

from playground.games.core.narrator import Step
from playground.ui.session.controller import Controller
from playground.ui.session.hints import HintStep


def step_forward(controller: Controller) -> bool:
    match, presenting = controller.match, controller.preferences.presenting
    if presenting and (fork := match.fork_from_main()) is not None:
        controller.switch_to(fork)
    elif match.next_move is None or (presenting and match.node == match.main_end):
        return False
    elif later := [step for step in _steps(controller) if step > (controller.moment.step or 0)]:
        controller.show(step=min(later), refused=None, hinting=HintStep.NONE)
    else:
        controller.seek(match.cursor + 1)
    return True


def step_back(controller: Controller) -> bool:
    if now := controller.moment.step:
        earlier = [step for step in _steps(controller) if step < now]
        controller.show(step=max(earlier, default=None), refused=None, hinting=HintStep.NONE)
    elif controller.match.cursor > controller.document.first_round * controller.preferences.presenting:
        controller.seek(controller.match.cursor - 1)
        if steps := _steps(controller):
            controller.show(step=max(steps))
    else:
        return False
    return True


def _steps(controller: Controller) -> list[Step]:
    match = controller.match
    if not (controller.preferences.presenting and match.next_move):
        return []
    return list(match.setup.narrator.steps(match.position, match.next_move))
