from playground.games.svm.adversaries import random_move

ODD_SETUPS = []


def wild_move(game, rng):
    """The lab has no promise to break, so the wildest move is one spot with both labels."""
    if len(game.numbers) and rng.random() < 0.3:
        return {"add": [{"x": game.learner.points[:1].tolist()[0], "y": -int(game.learner.y[0])}]}
    return random_move(game, rng).to_data()
