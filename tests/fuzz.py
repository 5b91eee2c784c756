"""Damage to a valid file, of the kinds that hands and programs do."""

import copy

ODD_VALUES = [
    *(None, True, 0, 1, -1, 2, 3, 17, 0.5, -0.0, 1e-300, 1e-7, 1e15, -1e15, 1e308, 10**9, 10**400),
    *(float("nan"), float("inf"), "", "1", "inf", "1/0", "1e999999999", "+-", "x<3", "名前", "\ud800", "\0"),
    *([], [[]], [0], [0, 0], [1e15, -1e15], [None], ["a"], {}, {"name": "recorded"}, {"name": []}),
]


def damaged(data, rng, keys=()):
    """A copy with one to three values replaced, removed, repeated, or added under one of the keys."""
    data = copy.deepcopy(data)
    for _ in range(rng.integers(1, 4)):
        parent, key = _somewhere(data, rng)
        value, how = copy.deepcopy(ODD_VALUES[rng.integers(len(ODD_VALUES))]), rng.random()
        if how < 0.12:
            parent.pop(key) if isinstance(parent, list) else parent.pop(key, None)
        elif how < 0.3 and isinstance(parent, list):
            parent.insert(key, copy.deepcopy(parent[key]))
        elif how < 0.3 and keys:
            parent[keys[rng.integers(len(keys))]] = value
        else:
            parent[key] = value
    return data


def _somewhere(parent, rng):
    while True:
        keys = (
            [key for key in parent if key not in ("format", "version")]
            if isinstance(parent, dict)
            else range(len(parent))
        )
        if not keys:
            return parent, "title"
        key = keys[rng.integers(len(keys))]
        if not (isinstance(parent[key], dict | list) and parent[key]) or rng.random() < 0.1:
            return parent, key
        parent = parent[key]
