"""Saves to benchmark with: a party, a fight and a crew, made through the package itself."""

import json

from jteam import janus, limits
from jteam.saves import crew, document, fight, party
from jteam.saves.draft import Draft
from jteam.spacecrew.moves import STATS


def storage(characters: int, full_log: bool) -> dict[str, str]:
    """What the browser would hold, by key. Five of the characters are in three pairings."""
    draft = Draft(document.EMPTY)
    keys = []
    for number, stats in zip(range(characters), janus.all_characters(), strict=False):
        key = party.add(draft, f"Character {number + 1}", stats)
        draft.add(("characters", key, "skills"), {"name": "Knife", "xp": number % 11})
        draft.put(("characters", key, "notes"), "Owes the quartermaster a favour. " * 3)
        keys.append(key)
    for key in keys[:5]:
        fight.join(draft, key)
    for a, b in ((0, 3), (1, 4), (2, 3)):
        fight.pair(draft, keys[a], keys[b], single=False)
    for number in range(5):
        crew.add(draft, f"Crewmate {number + 1}", number > 2, {s.lower(): 1 for s in STATS}, 20)

    lines = [
        "Physical, In Close, against Medium 8+",
        "Dice 7 (3 and 4), Stats +3 (Physical +3, In Close +2) = 10",
    ]
    log = [
        json.dumps(
            {
                "id": str(n),
                "at": n,
                "when": "2026-01-01 20:00",
                "title": "Success, 10",
                "lines": lines,
            }
        )
        for n in range(limits.LOG_ENTRIES if full_log else 0)
    ]
    return {"save": json.dumps(draft.save), "log": "\n".join(log)}
