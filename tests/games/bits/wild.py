ODD_SETUPS = [({"bits": 256, "horizon": 20}, {"name": "winnow"}), ({"bits": 5, "k": 5}, {"name": "halving"})]


def wild_move(game, rng):
    on = rng.random(game.rules.bits) < rng.random()
    return {"x": "".join("01"[int(bit)] for bit in on), "y": int(rng.choice([1, -1]))}
