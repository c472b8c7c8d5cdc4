"""Suggests who fights whom in a group fight. The original rules cover only two fighters."""

from jteam.typing_compat import Sequence, T


def propose(
    party: Sequence[T], opponents: Sequence[T], paired: Sequence[tuple[T, T]]
) -> list[tuple[T, T]]:
    """Suggest a foe for each fighter who has none, as (party member, opponent) pairs.

    Each such fighter is matched with whoever on the other side is fighting the fewest people.

    Examples:
        >>> propose(["Ann", "Bo", "Cy"], ["Rat", "Dog"], [("Ann", "Dog")])
        [('Bo', 'Rat'), ('Cy', 'Rat')]
    """
    foe_count = dict.fromkeys(list(party) + list(opponents), 0)
    for pair in paired:
        for fighter in pair:
            foe_count[fighter] = foe_count.get(fighter, 0) + 1

    proposals = []
    for side, other_side in ((party, opponents), (opponents, party)):
        for fighter in side:
            if other_side and foe_count[fighter] == 0:
                foe = min(other_side, key=foe_count.__getitem__)
                foe_count[fighter] += 1
                foe_count[foe] += 1
                proposals.append((fighter, foe) if side is party else (foe, fighter))
    return proposals
