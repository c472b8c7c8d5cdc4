"""The fatigue inputs, and the wording for fatigue, shared by the rest and sleep calculators."""

from jteam import janus, words
from jteam.book import controls
from jteam.book.calculator import SavedSheet
from jteam.book.html import Html, html
from jteam.book.widget import Widget, at_field
from jteam.janus.controls.wound_and_fatigue_boxes import FatigueTrack
from jteam.janus.input_fields import LONG, SHORT

SHEET = SavedSheet("Saved character", {"short": "short", "long": "long"})

SHORT_PHRASES = "short, shortterm, st, short term, short fatigue, short term fatigue"
LONG_PHRASES = "long, longterm, lt, long term, long fatigue, long term fatigue"
LEVEL_PHRASES = {"short": SHORT_PHRASES, "long": LONG_PHRASES, "who.sheet": "@person"}
"""How a question in search gives the levels of each kind, or the character who has them."""

TOPICS = (
    "fatigue|fatigued|tired|exhausted|penalty|modifier|minus|mark|marked|track|total|unconscious"
    "|conscious|awake, no fatigue, no short|long term, pass out"
)
RECOVERY_TOPICS = TOPICS + ", recover|recovered|clear|cleared|remove|rid|lose|left|remain|back|off"
RECOVERY_TOPICS += ", start|fresh|how_many|rested|regain|drop|afterward|gone"
LEVELS_RESTATED = "[, with {short} short-term level(s)][, with {long} long-term level(s)]"


def marked(short: int, long: int) -> janus.Fatigue:
    """Return a `Fatigue` with these short-term and long-term levels.

    If the levels are out of range, raise a `FieldError`. The form shows its message beside the
    input for short-term levels.
    """
    return at_field("short", lambda: janus.Fatigue(short, long))


def track(form: Widget) -> FatigueTrack:
    """Return a row of boxes that the reader taps to set short-term and long-term fatigue."""

    def mark(levels: janus.Fatigue) -> None:
        form.state.update(short=str(levels.short), long=str(levels.long))

    short = form.if_valid("short", SHORT) or 0
    long = form.if_valid("long", LONG) or 0
    return FatigueTrack(form, short, long, mark)


def level_steppers(form: Widget) -> Html:
    """Draw number fields for the short-term and long-term levels of fatigue."""
    return html('<div class="on-request">{}</div>', controls.steppers(form, "long", "short"))


def effect_afterwards(after: janus.Fatigue) -> tuple[str, str]:
    """Return the effect of the fatigue left after a rest or a sleep, as a headline and a caption.

    An example is ("−1", "on every roll afterwards").
    """
    if janus.fatigue.unconscious(after.levels):
        return "Unconscious", "afterwards"
    if after.penalty:
        return words.signed(after.penalty), "on every roll afterwards"
    return "No penalty", "afterwards"


def levels_in_words(count: int, kind: str) -> str:
    """Return "2 short-term levels" or the like. `kind` is "short" or "long"."""
    return words.count(count, kind + "-term level") if count else f"no {kind}-term levels"
