"""The sets of stats that a referee most often asks for, with a character's modifier for each."""

from jteam import janus, words
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.janus.input_fields import CALL
from jteam.play import party

USUAL_CALLS = [CALL.show(poles) for poles in janus.usual_calls()]


@cached
def stat_modifiers(stat_line: str, rounding: str) -> list[int]:
    """Return a character's modifier for each roll in `USUAL_CALLS`, counting only stats.

    `stat_line` is the stats as text, such as "2 In Close, 3 Physical, 1 Focused".
    """
    return [
        party.modifier_of(stat_line, CALL.parse(call), 0, 0, 0, rounding).total
        for call in USUAL_CALLS
    ]


@cached
def _label(call: str, modifier: int) -> Html:
    poles = [html("<span>{}</span> ", pole) for pole in call.split(", ")]
    return html("<b>{}</b> <small>{}</small>", words.signed(modifier), poles)


def _tone(modifier: int) -> str:
    if modifier == 0:
        return ""
    return "good" if modifier > 0 else "bad"


@cached
def usual_call_buttons(route: str, stat_line: str, rounding: str, added: tuple[int, ...]) -> Html:
    """Draw a button for each common roll, labelled with a character's modifier for it.

    `stat_line` is the character's stats as text. `added` has a number for each roll in
    `USUAL_CALLS`: the total from everything but stats, such as skill, gear and wounds.
    """
    markup = '<button type="button" class="tag poles-{} {}" data-do="{}call|{}">{}</button>'
    buttons = []
    for call, from_stats, extra in zip(USUAL_CALLS, stat_modifiers(stat_line, rounding), added):
        modifier = from_stats + extra
        pole_count = call.count(",") + 1
        label = _label(call, modifier)
        buttons.append(html(markup, pole_count, _tone(modifier), route, call, label))
    return html('<div class="calls" role="group" aria-label="Roll a call">{}</div>', buttons)
