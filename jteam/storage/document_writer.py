"""Writing a campaign's document as JSON, quickly enough to do it on every tap.

Most taps change one record, so the text of each other record is used again.
"""

from jteam.json_text import dump
from jteam.merge.campaign_copy import CampaignCopy
from jteam.storage import document

_LARGEST_TO_JOIN = 300_000
# By a record's identity: the record (held so that its identity is not reused), its text and size.
_written: dict[int, tuple[object, str, int]] = {}


def write(copy: CampaignCopy) -> tuple[list[str], int]:
    """Return the document as pieces of JSON, and about how many bytes they come to."""
    earlier, size = dict(_written), 0
    _written.clear()
    pieces = [dump(document.HEADER | {"id": copy.id})[:-1]]
    for name, part in list(copy.campaign.items()) + [("changed", copy.versions)]:
        pieces.append(',"' + name + '":')
        if not part or not isinstance(part, dict):
            pieces.append(dump(part))
            continue
        separator = '{"'
        for key, record in part.items():
            written = _written[id(record)] = earlier.get(id(record)) or _write_record(record)
            pieces += [separator + key + '":', written[1]]
            size, separator = size + written[2] + len(key) + 4, ',"'
        pieces.append("}")
    pieces.append("}")
    if size <= _LARGEST_TO_JOIN:
        pieces = ["".join(pieces)]
    return pieces, size


def _write_record(record: object) -> tuple[object, str, int]:
    text = dump(record)
    return record, text, len(text.encode())


def pieces(copy: CampaignCopy) -> list[str]:
    return write(copy)[0]


def size(copy: CampaignCopy) -> int:
    return write(copy)[1]
