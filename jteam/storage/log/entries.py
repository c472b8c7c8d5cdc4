"""Making the log's entries, and storing each entry under a key that sorts by time."""

from jteam.play import schema
from jteam.play.campaign_diffs import Change
from jteam.play.facts import Fact, as_answers
from jteam.play.log_entry_types import ENTRY, Entry
from jteam.storage.action_time_and_screen import ActionContext
from jteam.storage.key_value_store import Found, log_prefix_of
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.typing_compat import Sequence

KEY_FORMAT = "{at:014}.{id_length:02}{id}"
"""The layout of an entry's key. The build gives it to the shell, which keys imported entries."""

_COLLECTIONS_KEYED_BY_PERSON = ("characters", "checks", "fighters", "crew")
_FIELDS_THAT_NAME_A_PERSON = ("member", "a", "b")


def key_of(entry: Entry) -> str:
    """Return the key under which a log entry is stored. The keys sort by time.

    Entries with the same time sort by id, with shorter ids first. So "a2" comes before "a10".
    """
    return KEY_FORMAT.format(at=entry["at"], id_length=len(entry["id"]), id=entry["id"])


def is_valid(entry: object) -> bool:
    """Return whether a stored value has the fields and types of a log entry."""
    return schema.is_valid(ENTRY, entry)


def valid_in(found: Found) -> dict[str, Entry]:
    """Return the entries that were read from storage, by key, leaving out any that are damaged."""
    return {key: parsed["value"] for key, parsed in found.items() if is_valid(parsed.get("value"))}


def write(opened: OpenCampaign, add: Sequence[Entry], remove: Sequence[Entry] = ()) -> None:
    """Delete the entries in `remove` from a campaign's log, and then store those in `add`."""
    for entry in remove:
        opened.storage.put(log_prefix_of(opened.id) + key_of(entry), None)
    for entry in add:
        opened.storage.put(log_prefix_of(opened.id) + key_of(entry), entry)


def wording(entries: Sequence[Entry]) -> list[object]:
    """Return the titles and lines of some entries, so that they can be compared by their text."""
    return [(entry["title"], entry["lines"]) for entry in entries]


def id_start(action: ActionContext) -> str:
    """Return the eight characters that start the id of every log entry made by this action."""
    return action.new_id("entry")[:8]


def for_fact(fact: Fact, opened: OpenCampaign, action: ActionContext) -> Entry:
    """Return a log entry for something that happened, with its time, device and game session."""
    time = opened.next_time(action)
    entry: Entry = {
        "id": f"{id_start(action)}{time % 1000}",
        "at": time,
        "when": action.when,
        "device": opened.author(action).device,
        "title": fact.title,
        "lines": fact.written() + as_answers(fact.says),
    }
    if fact.who:
        entry["who"] = list(fact.who)
    if fact.rule:
        entry["rule"] = fact.rule
    session = opened.campaign["ship"]["sessions"]
    if session:
        entry["session"] = session
    return entry


def for_facts(
    facts: Sequence[Fact], changes: "list[Change]", opened: OpenCampaign, action: ActionContext
) -> list[Entry]:
    """Return a log entry for each of the `facts`, the things that happened in one action.

    `changes` lists the action's edits to the campaign, which show who was involved.
    """
    entries = [for_fact(fact, opened, action) for fact in facts]
    # The log can be filtered by person, so "who" should include those whose data was edited.
    people = _people_affected_by(changes) if entries else set()
    for entry in entries:
        if people and (len(entries) == 1 or "who" not in entry):
            entry["who"] = sorted(people | set(entry.get("who", ())))
    return entries


def _people_affected_by(changes: "list[Change]") -> set[str]:
    """Return the ids of the characters, fighters and crew members whose records have changed."""
    people = set()
    for path, before, after in changes:
        record = before or after
        if path[0] in _COLLECTIONS_KEYED_BY_PERSON:
            people.add(path[1])
        elif len(path) == 2 and isinstance(record, dict):
            people.update([record[name] for name in _FIELDS_THAT_NAME_A_PERSON if name in record])
    return people
