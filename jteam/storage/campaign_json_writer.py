"""Turning a campaign into JSON to save, quickly enough to do it on every tap.

Most taps change only one record, so the JSON of every other record is reused from the last write.
"""

from jteam.json_text import dump
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.storage import campaign_json_reader

_LARGEST_TO_JOIN = 300_000
# Each record of the last document that was written, with its JSON and its size in bytes. The key
# is the record's `id()`, and holding the record keeps Python from giving that id to another object.
_written: dict[int, tuple[object, str, int]] = {}


def write(copy: CampaignCopy) -> tuple[list[str], int]:
    """Return a campaign's JSON as a list of strings to join, and its approximate size in bytes."""
    earlier = dict(_written)
    size = 0
    _written.clear()
    header = dump(campaign_json_reader.HEADER | {"id": copy.id})
    pieces = [header[:-1]]  # without its closing brace
    for name, part in list(copy.campaign.items()) + [("changed", copy.versions)]:
        pieces += [',"', name, '":']
        if not part or not isinstance(part, dict):
            pieces.append(dump(part))
            continue
        separator = '{"'
        for key, record in part.items():
            written = earlier.get(id(record)) or _write_record(record)
            _written[id(record)] = written
            _, text, record_size = written
            pieces += [separator, key, '":', text]
            size += record_size + len(key) + 4  # a key comes with two quotes, a colon and a comma
            separator = ',"'
        pieces.append("}")
    pieces.append("}")
    if size <= _LARGEST_TO_JOIN:
        pieces = ["".join(pieces)]
    return pieces, size


def _write_record(record: object) -> tuple[object, str, int]:
    text = dump(record)
    return record, text, len(text.encode())


def pieces(copy: CampaignCopy) -> list[str]:
    """Return a campaign's JSON as a list of strings, which the page's JavaScript joins."""
    return write(copy)[0]


def size(copy: CampaignCopy) -> int:
    """Return the approximate size of a campaign when it is saved as JSON, in bytes."""
    return write(copy)[1]
