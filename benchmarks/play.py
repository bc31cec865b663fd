"""Hall games under load: `python benchmarks/play.py`.

Times are CPU seconds. Winners are checked from the call on which each cell is marked, with no bit masks
and no running state. The exit status is 1 if a target is missed.
"""

import sys
from time import process_time

from bingo_engine import SOLO
from bingo_engine.play import HallGame, Stage
from verdicts import report

CROWDS = (1_000, 10_000, 100_000)
GAMES = 1_000
CARDS_IN_A_GAME = 20
CARDS_EACH = 5
# Quadratic work would make a card 100 times dearer in the largest hall. Caches explain up to this much.
MOST_GROWTH = 2.0
STAGES = (Stage("one line", 1, 1_001), Stage("two lines", 2, 2_003), Stage("full card", 12, 10_007))


def opened(cards: int, seed: str) -> HallGame:
    hall = HallGame(SOLO, STAGES, seed)
    for player in range(cards // CARDS_EACH):
        hall.join(f"player {player}", CARDS_EACH)
    hall.start()
    return hall


def one_call(hall: HallGame) -> None:
    hall.draw()
    while winners := hall.winning_cards():
        for card in winners:
            hall.claim(hall.owner(card), card)
        hall.settle()


def is_right(hall: HallGame) -> bool:
    call_of = {ball: call for call, ball in enumerate(hall.called)}
    lines = [SOLO.needed(line) for line in SOLO.lines]
    completed = {}
    for cards in hall.players.values():
        for card in cards:
            calls = {cell: call_of.get(ball, SOLO.balls) for cell, ball in hall.card(card).numbers.items()}
            completed[card] = sorted(max(map(calls.__getitem__, line)) for line in lines)
    for stage in STAGES:
        assert isinstance(stage.goal, int)
        won_at = {card: calls[stage.goal - 1] for card, calls in completed.items()}
        first = min(won_at.values())
        paid = {award.card: award.cents for award in hall.awards if award.stage == stage.name}
        if (
            set(paid) != {card for card in won_at if won_at[card] == first}
            or sum(paid.values()) != stage.cents
        ):
            return False
    return True


def large_game(cards: int) -> tuple[float, bool]:
    """The seconds that a card costs, from the deal to the last prize, and whether the winners were right."""
    start = process_time()
    hall = opened(cards, "large")
    while hall.phase == "playing":
        one_call(hall)
    seconds = process_time() - start
    print(
        f"{cards:>7,} cards  {len(hall.called)} calls  {seconds:6.2f} s  {1e6 * seconds / cards:4.0f} µs a card"
    )
    return seconds / cards, is_right(hall)


def many_games() -> int:
    """How many come out right, when each in turn gets one call."""
    start = process_time()
    playing = halls = [opened(CARDS_IN_A_GAME, f"game {game}") for game in range(GAMES)]
    while playing := [hall for hall in playing if hall.phase == "playing"]:
        for hall in playing:
            one_call(hall)
    print(f"{GAMES:>7,} games of {CARDS_IN_A_GAME} cards at once  {process_time() - start:.2f} s")
    return sum(map(is_right, halls))


def main() -> int:
    costs, verdicts = zip(*map(large_game, CROWDS), strict=True)
    right = many_games()
    targets = {
        f"a card in a hall of {cards:,} costs {cost / costs[0]:.2f} times one in {CROWDS[0]:,} "
        f"(target: at most {MOST_GROWTH})": cost <= MOST_GROWTH * costs[0]
        for cards, cost in zip(CROWDS[1:], costs[1:], strict=True)
    } | {
        f"{sum(verdicts)} of the {len(CROWDS)} large games have the right winners": all(verdicts),
        f"{right:,} of the {GAMES:,} interleaved games have the right winners": right == GAMES,
    }
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
