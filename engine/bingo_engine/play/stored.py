"""Games and goals as JSON values, and the checksum that stored records carry. These never change."""

import json
from hashlib import sha256
from typing import Any

from ..rules.game import Game, Line
from ..rules.goals import AtLeast, ButNot, Goal


def game_keys(game: Game) -> dict[str, object]:
    """The arguments that make this game again."""
    return {
        "size": game.size,
        "balls": game.balls,
        "draws": game.draws,
        "free": sorted(game.free),
        "diagonals": game.diagonals,
        "layout": game.layout,
        "patterns": None if game.patterns is None else [goal_keys(line) for line in game.patterns],
    }


def game_from(keys: Any) -> Game:
    patterns = keys["patterns"]
    return Game(**keys | {"patterns": patterns and [Line(**line) for line in patterns]})


def goal_keys(goal: Goal | int) -> object:
    if isinstance(goal, int):
        return goal
    if isinstance(goal, Line):
        return {"name": goal.name, "cells": sorted(goal.cells)}
    parts = [goal_keys(part) for part in goal.parts]
    if isinstance(goal, ButNot):
        return {"goal": parts[0], "but_not": parts[1]}
    return {"at_least": goal.count, "of": parts}


def goal_from(keys: Any) -> Any:
    if isinstance(keys, int):
        return keys
    if "cells" in keys:
        return Line(**keys)
    if "but_not" in keys:
        return ButNot((goal_from(keys["goal"]), goal_from(keys["but_not"])))
    return AtLeast(tuple(map(goal_from, keys["of"])), keys["at_least"])


def digest(body: object) -> str:
    return sha256(json.dumps(body, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
