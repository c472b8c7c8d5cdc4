"""Tells a referee who types "3 bears" that they count as +0, and not as the ready-made bear."""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.ready_made_opponents import BY_NAME
from jteam.line_tokenizer import lower
from jteam.typing_compat import Sequence


def default_modifier_warning(entries: Sequence[FoeEntry], modifier: int = 0) -> Html:
    """Draw a hint such as "Bear counts as +0", for each ready-made name typed with no modifier.

    The name alone does not give the ready-made opponent's modifiers, so the hint says what to type
    for them. `modifier` is what an opponent gets if none is typed.
    """
    sentences = []
    for entry in entries:
        kind = BY_NAME.get(lower(entry["name"]))
        is_unrated = entry["attack"] is None and entry["defence"] is None
        if kind and is_unrated and (kind.attack, kind.defence) != (modifier, modifier):
            ready_made = f"{words.signed(kind.attack)}/{words.signed(kind.defence)}"
            sentences.append(
                f"{entry['name']} counts as {words.signed(modifier)}. For the ready-made one, write"
                f" “{ready_made}” after the name."
            )
    return controls.hint(" ".join(sentences)) if sentences else NOTHING
