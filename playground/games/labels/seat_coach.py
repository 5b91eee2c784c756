from playground.games.core.coach import Coach
from playground.games.labels.game import LabelsGame


class SeatCoach(Coach[LabelsGame]):
    unit = "against you"
