"""Reading and validating a campaign's saved JSON, in the current format or any older one."""

from jteam import limits
from jteam.json_text import dump
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import schema
from jteam.play.data_types_for_both_games import ID, one_of
from jteam.play.log_entry_types import Entry
from jteam.play.records import CAMPAIGN, EMPTY, Campaign, id_from, without
from jteam.play.schema import JsonObject, Keyed, Listed, OneOf, Record, Shape, Stored
from jteam.storage import consistency_checks
from jteam.typing_compat import Any, NotRequired, TypedDict

FORMAT = "jteam"
VERSION = 3
HEADER = {"format": FORMAT, "version": VERSION}
READ_ONLY = "This campaign is from a newer version of the site: it is read-only."
ID_PREFIX_WHEN_MISSING = "old"
"""The prefix of the id that is made up, from its sheets' ids, for a campaign that has no id."""

_GAME = Stored(one_of("Game", "janus", "spacecrew"))
_ENVELOPE_FIELDS = {
    "id": Stored(ID),
    "left_out": Stored(Listed("parts", ID, 10)),
    "game": _GAME,
    "rules_of": _GAME,
}
_ENVELOPE = Record(_ENVELOPE_FIELDS, optional=list(_ENVELOPE_FIELDS))
_IN_EVERY_WHOLE_DOCUMENT = ("characters", "crew", "ship")

_WHY_UNPARSED = {
    "empty": "It is empty.",
    "broken": "It is cut short or damaged: the text is not complete JSON.",
    "large": f"It is too large: the limit is {limits.IMPORT_BYTES // 10**6} MB.",
    "crowded": "It has another shape: it holds far more parts than a save does.",
    "long": "It holds a text far longer than a name or a note can be.",
    "encoding": "It was saved again in an encoding other than UTF-8, which breaks its accented"
    " letters. Use the file as it was exported, or save it as UTF-8.",
    "quotes": "Its quotation marks have been made curly on the way. Send it as a file.",
    "foreign": "It is neither a backup nor a link from this site: it has another shape.",
    "log": "Its log is damaged: an entry lacks its id or its time.",
    "scripts": "Its workbench scripts are damaged.",
    "link": "The link is cut short or damaged. Copy all of it, or ask for it again.",
    "deep": "It is nested too deeply to be a save.",
}


class Parsed(TypedDict):
    """What the browser returns after parsing JSON: the `value`, or else a `problem`."""

    value: NotRequired[Any]
    problem: NotRequired[str]


class FirstReleaseData(TypedDict):
    """Data that the site's first release left in the browser's local storage.

    Attributes:
        mark: A hash of the old campaign and its log, used to avoid importing them twice.
        screens: The unfinished form inputs on each play screen, by screen name.
        backup: Details for the backup reminder, such as the time of the last backup.
    """

    mark: str
    screens: dict[str, dict[str, str]]
    backup: dict[str, object]


NOTHING: Parsed = {"problem": "empty"}


class NewerVersionError(ValueError):
    """The saved campaign was written by a newer release of the site than this one."""


def version_of(parsed: Parsed) -> int:
    """Return the format number of a saved campaign's JSON, such as 3.

    Raise `ValueError` if the JSON is damaged, is not from this site, or has too new a format.
    """
    if "problem" in parsed:
        raise ValueError(_WHY_UNPARSED[parsed["problem"]])
    value = parsed["value"]
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise ValueError(_WHY_UNPARSED["foreign"])
    version = limits.within("The version", value.get("version"), 1, 10**6)
    if version > VERSION:
        formats = f"format {version}; this one reads {VERSION}"
        raise NewerVersionError(f"It is from a newer version of this site ({formats}).")
    return version


def read(parsed: Parsed, is_link: bool = False) -> CampaignCopy:
    """Return the campaign in some saved JSON, validated and converted to the current format."""
    version = version_of(parsed)
    parts = without(parsed["value"], *HEADER)
    if version < VERSION:
        from jteam.storage.formats import format_1, format_2  # rarely needed, and slow to import

        if version == 1:
            parts = format_1.migrate_link(parts) if is_link else format_1.migrate(parts)
        parts = format_2.migrate(parts)
        # Checking fills in defaults. The older document may be read again, so it must not get them.
        parts = {name: _deep_copy(part) for name, part in parts.items()}
    return _checked_copy(parts)


def _deep_copy(value: object) -> object:
    """Return a copy of a JSON value that shares no dict or list with the original."""
    if isinstance(value, dict):
        return {key: _deep_copy(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_deep_copy(item) for item in value]
    return value


def _checked_copy(parts: JsonObject) -> CampaignCopy:
    """Validate a campaign's JSON in the current format, and return it as a `CampaignCopy`."""
    schema.validate(_ENVELOPE, {name: parts[name] for name in _ENVELOPE.names if name in parts})
    left_out = parts.get("left_out", [])
    histories = parts.get("changed", {})
    for name in _IN_EVERY_WHOLE_DOCUMENT:
        if name not in parts and not left_out:
            raise schema.ShapeError("It is missing.", name)
    campaign: Campaign = without(parts, "changed", *_ENVELOPE.names)  # type: ignore[assignment]
    check(campaign)
    _check_edit_histories(histories)
    sheets = " ".join(sorted(campaign["characters"]) + sorted(campaign["crew"]))
    key = schema.checked_id(parts.get("id", ID_PREFIX_WHEN_MISSING + id_from(sheets)))
    return CampaignCopy(key, campaign, histories, left_out, parts.get("game", ""))


def _check_edit_histories(histories: object) -> None:
    damaged = ValueError("Its record of who changed what is damaged.")
    if not isinstance(histories, dict):
        raise damaged
    for part, field_histories in histories.items():
        kind, slash, key = part.partition("/")
        allowed_kinds = ("characters", "crew") if slash else ("campaign", "ship", "fight")
        if kind not in allowed_kinds or type(field_histories) is not dict:
            raise damaged
        if [text for text in field_histories.values() if type(text) is not str]:
            raise damaged
        schema.checked_id(key if slash else kind)


def check(campaign: Campaign, known: Campaign = EMPTY) -> None:
    """Raise `ValueError` if a campaign breaks its schema, or its records contradict each other.

    `known` is an earlier, valid state of the campaign. To save time, parts that have not changed
    since then are not checked again.
    """
    schema.validate(CAMPAIGN, campaign, known)
    consistency_checks.check(campaign, known)


def readable_part(newer: object) -> Campaign:
    """Return a campaign that a newer release saved, without the fields unknown to this release.

    Return an empty campaign if what is left is not valid.
    """
    try:
        known = _known_parts(CAMPAIGN, newer)
        return _checked_copy(known).campaign if isinstance(known, dict) else EMPTY
    except ValueError:
        return EMPTY


def _known_parts(shape: Shape, value: object) -> object:
    """Return a JSON value without the fields that the schema `shape` does not declare."""
    if isinstance(shape, OneOf):
        shape = shape.record_for(value)
    if isinstance(value, list) and isinstance(shape, Listed):
        return [_known_parts(shape.item, item) for item in value]
    if isinstance(value, dict) and isinstance(shape, Record):
        known = [name for name in value if name in shape.fields]
        return {name: _known_parts(shape.fields[name].shape, value[name]) for name in known}
    if isinstance(value, dict) and isinstance(shape, Keyed):
        return {key: _known_parts(shape.item, part) for key, part in value.items()}
    return value


def link_as_json(copy: CampaignCopy, log: "list[Entry] | None" = None) -> str:
    """Return the JSON document for a shared link, leaving out the parts that are empty."""
    empty = dict(EMPTY)
    parts = {name: value for name, value in copy.campaign.items() if value != empty.get(name)}
    parts |= {"id": copy.id, "left_out": copy.left_out, "changed": copy.versions}
    if copy.game:
        parts["game"] = copy.game
    if log:
        parts["log"] = log
    return dump(HEADER | parts, depth=3)
