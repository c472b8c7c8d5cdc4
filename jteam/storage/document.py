"""The save format: a campaign under a header, and what makes one unfit to open."""

from jteam import limits
from jteam.hints import Any, NotRequired, TypedDict
from jteam.merge.campaign_copy import CampaignCopy
from jteam.play import records
from jteam.play.records import EMPTY, ID, Campaign
from jteam.storage import shapes
from jteam.storage.formats import format_2 as version_2
from jteam.storage.layout import CAMPAIGN
from jteam.storage.shapes import Listed, Optional, Parts

FORMAT = "jteam"
VERSION = 3
HEADER = {"format": FORMAT, "version": VERSION}
READ_ONLY = "This campaign is from a newer version of the site: it is read-only."
UNNAMED = "old"
"""Starts the id of a campaign that came with none. Its sheets tell which campaign it is."""


_ENVELOPE: Parts = {"id": Optional(ID), "left_out": Optional(Listed("parts", ID, 10))}
_ENVELOPE["rules_of"] = Optional(ID)

_UNPARSED = {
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
    """The browser's parse of a text: its `value`, or the `problem` with it."""

    value: NotRequired[Any]
    problem: NotRequired[str]


class Old(TypedDict):
    """Format 1's local storage. Its save and log are staged, and `mark` changes with them."""

    mark: str
    screens: dict[str, dict[str, str]]
    backup: dict[str, object]


class NewerVersionError(ValueError):
    """A document that a later release wrote."""


def opened(parsed: Parsed) -> tuple[int, dict[str, Any]]:
    """The version and the other parts of a document, if it is one of ours that we can read."""
    if "problem" in parsed:
        raise ValueError(_UNPARSED[parsed["problem"]])
    value = parsed["value"]
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise ValueError(_UNPARSED["foreign"])
    version = limits.within("The version", value.get("version"), 1, 10**6)
    if version > VERSION:
        formats = f"format {version}; this one reads {VERSION}"
        raise NewerVersionError(f"It is from a newer version of this site ({formats}).")
    return version, records.without(value, *HEADER)


def copy_in(version: int, parts: Any) -> CampaignCopy:
    """The copy that a document's parts hold, brought up to date and checked."""
    if version == 1:
        from jteam.storage.formats import format_1 as version_1  # loaded on demand

        parts = version_1.migrated(parts)
    if version <= 2:
        parts = version_2.migrated(parts)
    envelope = {name: parts[name] for name in _ENVELOPE if name in parts}
    shapes.check(_ENVELOPE, envelope)
    left_out, stamps = parts.get("left_out", []), parts.get("changed", {})
    given: Any = records.without(parts, "changed", *_ENVELOPE)
    campaign: Campaign = (EMPTY if left_out else {"name": EMPTY["name"]}) | given
    check(campaign)
    _check_stamps(stamps)
    sheets = " ".join(sorted(campaign["characters"]) + sorted(campaign["crew"]))
    key = shapes.checked_id(parts.get("id", UNNAMED + records.id_from(sheets)))
    return CampaignCopy(key, campaign, stamps, left_out)


def _check_stamps(stamps: object) -> None:
    for subject, own in stamps.items() if isinstance(stamps, dict) else [("", None)]:
        kind, slash, key = subject.partition("/")
        known = kind in ("characters", "crew") if slash else kind in ("campaign", "ship", "fight")
        if not known or type(own) is not dict or [t for t in own.values() if type(t) is not str]:
            raise ValueError("Its record of who changed what is damaged.")
        shapes.checked_id(key if slash else kind)


def readable_part(newer: object) -> Campaign:
    """As much of a later release's document as this one understands."""
    try:
        return copy_in(VERSION, shapes.known_parts(CAMPAIGN, newer)).campaign
    except ValueError:
        return EMPTY


def check(campaign: Campaign, known: Campaign = EMPTY) -> None:
    """Refuse a wrong shape, or records that do not fit together. What is `known` is sound."""
    shapes.check(CAMPAIGN, campaign, known)
    sheets, crew = campaign["characters"], campaign["crew"]
    if sheets:
        from jteam.storage import janus_layout  # loaded on demand

        janus_layout.check_sheets(campaign, known)
    records.check_room(campaign, more=0)
    if [key for key in campaign["checks"] if key not in sheets]:
        raise ValueError("A check was made by someone who has no sheet.")
    for key, fighter in campaign["fighters"].items():
        if not ("name" in fighter) == ("wounds" in fighter) == (key not in sheets):
            raise ValueError("A fighter needs either a sheet, or a name and wounds.")
    for pairing in campaign["pairings"].values():
        if len([key for key in {pairing["a"], pairing["b"]} if key in campaign["fighters"]]) != 2:
            raise ValueError("A pairing needs two different fighters.")
        if pairing["holder"] == "none" and "opening" in pairing:
            raise ValueError("A round cannot be under way before initiative is rolled.")
    if campaign["choices"]:
        from jteam.storage import crew_layout  # loaded on demand

        crew_layout.check_choices(campaign)
    for due in list(campaign["choices"].values()) + list(campaign["owed"].values()):
        if due["member"] not in crew or crew[due["member"]]["gone"]:
            raise ValueError("A move is owed by someone who is not aboard.")
