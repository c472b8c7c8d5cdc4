"""The field that says when opponents flee or surrender."""

from jteam import words
from jteam.fields import Choice
from jteam.janus import wounds

GIVES_UP = Choice(
    "Opponents give up",
    [("0", "Never")]
    + [
        (str(penalty), f"At {words.signed(penalty)} ({words.boxes(wounds.out_at(penalty))})")
        for penalty in range(-1, wounds.WORST_PENALTY - 1, -1)
    ],
)
"""Its value is a wound penalty as text, or "0" for opponents who fight to the end."""
