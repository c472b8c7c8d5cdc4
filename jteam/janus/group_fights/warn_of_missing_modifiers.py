"""Warns that typing a ready-made opponent's name does not bring in its modifiers.

For example, "3 bears" get the default attack and defence, not those of the site's own bear.
"""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.ready_made_opponents import BY_NAME
from jteam.line_tokenizer import lower
from jteam.typing_compat import Sequence


def default_modifier_warning(entries: Sequence[FoeEntry], modifier: int = 0) -> Html:
    """Draw a warning if a ready-made opponent's name was typed without its modifiers.

    For example, a plain "Bear" gets the default `modifier`, not the attack and defence of the
    site's own bear. The warning says which numbers to add.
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
