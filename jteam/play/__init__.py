"""The commands that change a campaign during play, such as rolling a check or marking wounds.

A command takes a campaign and typed arguments, and checks that the action is allowed. It returns a
`Played`, which holds the new campaign and the facts of what happened, or raises a `ValueError` that
names the cause. No command changes a campaign in place.

Examples:
    >>> from jteam.janus.example_fight import THRUDD
    >>> from jteam.play import party, records
    >>> added = party.add(records.EMPTY, "Thrudd", THRUDD)
    >>> hurt = party.set_wounds(added.campaign, added.key, 3)
    >>> hurt.facts[0].title
    'Thrudd: wound boxes 0 → 3'
"""

# A campaign stores the switches of both games, so both games' rulings must be declared.
import jteam.janus.rulings
import jteam.spacecrew.rulings  # noqa: F401

BUNDLE = "play"
