"""A document as pieces of JSON, which stay apart if it is large.

Most taps change one record, so the text of each of the others is used again.
"""

from jteam.json_text import dump
from jteam.merge.campaign_copy import CampaignCopy
from jteam.storage import document

_SMALL = 300_000
# By a record's identity: the record, which keeps that from being used again, its text and size.
_known: dict[int, tuple[object, str, int]] = {}


def written(copy: CampaignCopy) -> tuple[list[str], int]:
    """The pieces, and about how many bytes they come to."""
    last, size = dict(_known), 0
    _known.clear()
    pieces = [dump(document.HEADER | {"id": copy.id})[:-1]]
    for name, part in list(copy.campaign.items()) + [("changed", copy.stamps)]:
        pieces.append(',"' + name + '":')
        if not part or not isinstance(part, dict):
            pieces.append(dump(part))
            continue
        opening = '{"'
        for key, record in part.items():
            kept = _known[id(record)] = last.get(id(record)) or _measured(record)
            pieces += [opening + key + '":', kept[1]]
            size, opening = size + kept[2] + len(key) + 4, ',"'
        pieces.append("}")
    pieces.append("}")
    return pieces if size > _SMALL else ["".join(pieces)], size


def _measured(record: object) -> tuple[object, str, int]:
    text = dump(record)
    return record, text, len(text.encode())


def pieces(copy: CampaignCopy) -> list[str]:
    return written(copy)[0]
