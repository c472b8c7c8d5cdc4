"""Tries every Space Crew move and complication during the build, to catch any that is faulty."""

import contextlib
from collections.abc import Iterator

from jteam.book.pages import number_and_list_wording
from jteam.play import crew, moves, records
from jteam.spacecrew.complications import ALL_COMPLICATIONS, OWN_SHARE, Complication
from jteam.spacecrew.controls.chosen_complications import PICKS
from jteam.spacecrew.moves import ALL_MOVES, CREW_SIZE, STATS, STRONG, WEAK, Move
from jteam.spacecrew.suffering import TRACKS
from jteam.storage import campaign_json_reader

_CREW_OF_ONE = crew.add(records.EMPTY, "Someone", {})


def _check_name(name: str, others: list[str]) -> None:
    if not (name.isascii() and name.isidentifier() and name.islower()):
        raise ValueError("its name must be one word in small letters, as links carry it.")
    if others.count(name) > 1:
        raise ValueError("another has the same name.")


def _try_complication(each: Complication) -> None:
    _check_name(each.name, [other.name for other in ALL_COMPLICATIONS])
    if each.track not in (None, *TRACKS):
        raise ValueError(
            f"its track must be {number_and_list_wording.listed(TRACKS, 'or')}, not “{each.track}”."
        )
    if not each.track and (each.amount != 0 or each.shared):
        raise ValueError("an amount needs a track to be marked on.")
    if each.amount is None and not each.shared:
        raise ValueError("an amount that the MC sets must be shared, or nobody is asked for it.")
    least = OWN_SHARE if each.shared else 1
    if each.track and each.amount is not None and each.amount < least:
        raise ValueError(f"its amount must be at least {least}.")
    picks = [(name, {_CREW_OF_ONE.key: each.amount or 0}) for name in PICKS.parse(each.name)]
    campaign_json_reader.check(
        moves.suffer(_CREW_OF_ONE.campaign, _CREW_OF_ONE.key, picks).campaign, records.EMPTY
    )


def _try_move(each: Move) -> None:
    _check_name(each.name, [other.name for other in ALL_MOVES])
    allowed = (*STATS, CREW_SIZE)
    if each.adds() not in allowed:
        raise ValueError(
            f"it must add {number_and_list_wording.listed(allowed, 'or')}, not “{each.adds()}”."
        )
    if max(outcome.picks for outcome in each.outcomes.values()) > len(ALL_COMPLICATIONS):
        raise ValueError("it has more picks than there are complications.")
    for total in (STRONG, WEAK, WEAK - 1):
        played = moves.make(_CREW_OF_ONE.campaign, _CREW_OF_ONE.key, each.name, 2, total - 2)
        campaign_json_reader.check(played.campaign, records.EMPTY)


@contextlib.contextmanager
def _errors_about(kind: str, name: str) -> Iterator[None]:
    """Re-raise an error from the `with` block, naming the move or complication and its file."""
    try:
        yield
    except (ValueError, TypeError) as error:
        where = f"The {kind} “{name}” in jteam/spacecrew/{kind}s.py"
        raise ValueError(f"{where} cannot be played: {error}") from None


def play_every_record() -> None:
    """Play every move and complication on a made-up crew, to check its definition.

    Raise a `ValueError` that names the first faulty move or complication.
    """
    for complication in ALL_COMPLICATIONS:
        with _errors_about("complication", complication.name):
            _try_complication(complication)
    for move in ALL_MOVES:
        with _errors_about("move", move.name):
            _try_move(move)
