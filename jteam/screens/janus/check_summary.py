"""A check in one line: its chance before the roll, and its result afterwards."""

from jteam import janus, words
from jteam.book import answers
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.janus.input_fields import OUTCOME, UNDECIDED
from jteam.play import checks
from jteam.play.janus_data_types import LastCheck
from jteam.screens import past_rolls_html

# In a head-to-head roll, the outcome "b" means that the rival won.
_TONES = {"failure": "bad", "b": "bad", "tie": "mixed", UNDECIDED: "mixed"}


@cached
def odds(modifier: int, difficulty: str, rival_modifier: int | None) -> Html:
    """Draw a character's modifier, and their chance of success as a percentage.

    The chance is of beating an opponent who has `rival_modifier`. If that is None, it is the chance
    of passing a check at `difficulty`.
    """
    if rival_modifier is None:
        chance = checks.chance_of(modifier, difficulty, "extra_die")
    else:
        chance = janus.contest_odds(modifier, rival_modifier)["a"]
    signed = answers.result("modifier", modifier, words.signed(modifier))
    percent = answers.result("chance", float(chance), words.percent(chance))
    return html('<span class="odds"><b>{}</b> {}</span>', signed, percent)


def result(check: LastCheck, now: str) -> Html:
    """Draw a check's dice, total and outcome as they were rolled."""
    today = now[:10]
    return _result(
        check["dice"], check["total"], check["outcome"], check["against"], check["when"], today
    )


@cached
def _result(dice: str, total: int, outcome: str, against: str, when: str, today: str) -> Html:
    """Draw a check's dice, total and outcome, what it was rolled against, and when.

    This takes separate values, and not the check's dict, so that its result can be cached.
    """
    return html(
        '<span class="rolled {}">{} <b>{}</b> {} '
        '<span class="circumstances"><small>against <bdi>{}</bdi>,</small> {}</span></span>',
        _TONES.get(outcome, "good"),
        answers.written_faces(dice),
        answers.result("total", total, words.number(total)),
        answers.result("outcome", outcome, OUTCOME.title(outcome)),
        against,
        past_rolls_html.dated(when, today),
    )
