"""A link that sets up a call on the Party screen. It rolls nothing and changes no sheet."""

from jteam import parsing
from jteam.janus.fields import CALL, DIFFICULTY, MODIFIER
from jteam.screens.janus.call_form import CallForm

_FIELDS = ("call", "difficulty", "opponent")


def set_up_call(calling: CallForm, given: dict[str, str]) -> None:
    """Show the call that a link gives. If any part of it is refused, nothing changes.

    `opponent` is a modifier to roll against, head to head, in place of a `difficulty`.
    """
    for field in sorted(given):
        if field not in _FIELDS:
            known = parsing.listed(_FIELDS, "and")
            raise ValueError(f"The link sets {parsing.quoted(field)}, but it can set only {known}.")
    poles = CALL.tidy(given.get("call", ""))
    if "opponent" in given:
        theirs = MODIFIER.show(MODIFIER.parse(given["opponent"]))
        against = {"difficulty": "versus", "theirs": theirs, "rival": ""}
    else:
        against = {"difficulty": DIFFICULTY.tidy(given.get("difficulty", DIFFICULTY.blank))}
    calling.clear()
    calling.state.update(against)
    calling.begin(poles)
