"""Making the log's entries, and storing each under a key that sorts by time."""

from jteam.hints import Sequence
from jteam.play import schema
from jteam.play.changes import Change
from jteam.play.facts import Fact, as_answers
from jteam.play.log_records import ENTRY, Entry
from jteam.storage.action_context import ActionContext
from jteam.storage.key_value_store import Found, log_prefix_of, time_key
from jteam.storage.open_campaign import OpenCampaign

_KEYED_BY_PERSON = ("characters", "checks", "fighters", "crew")


def key_of(entry: Entry) -> str:
    """The ids of one moment's entries may end in 1, 2, … 10, so a shorter id sorts first."""
    return time_key(entry["at"], f"{len(entry['id']):02}{entry['id']}")


def is_valid(entry: object) -> bool:
    return schema.is_valid(ENTRY, entry)


def valid_in(found: Found) -> dict[str, Entry]:
    """Return the entries that storage gave, by key, without any that are damaged."""
    return {key: parsed["value"] for key, parsed in found.items() if is_valid(parsed.get("value"))}


def write(opened: OpenCampaign, add: Sequence[Entry], remove: Sequence[Entry] = ()) -> None:
    for entry in remove:
        opened.storage.put(log_prefix_of(opened.id) + key_of(entry), None)
    for entry in add:
        opened.storage.put(log_prefix_of(opened.id) + key_of(entry), entry)


def wording(entries: Sequence[Entry]) -> list[object]:
    return [(entry["title"], entry["lines"]) for entry in entries]


def id_start(action: ActionContext) -> str:
    """Return how the id of each entry that this action logs will start."""
    return action.new_id("entry")[:8]


def for_fact(fact: Fact, opened: OpenCampaign, action: ActionContext) -> Entry:
    at, sessions = opened.next_time(action), opened.campaign["ship"]["sessions"]
    entry: Entry = {
        "id": f"{id_start(action)}{at % 1000}",
        "at": at,
        "when": action.when,
        "device": opened.author(action).device,
        "title": fact.title,
        "lines": fact.written() + as_answers(fact.says),
    }
    if fact.who:
        entry["who"] = list(fact.who)
    if fact.rule:
        entry["rule"] = fact.rule
    if sessions:
        entry["session"] = sessions
    return entry


def for_facts(
    facts: Sequence[Fact], made: "list[Change]", opened: OpenCampaign, action: ActionContext
) -> list[Entry]:
    """Return an entry for each fact. A lone entry concerns everyone whose records changed."""
    entries = [for_fact(fact, opened, action) for fact in facts]
    people = _people_in(made) if entries else set()
    for entry in entries:
        if people and (len(entries) == 1 or "who" not in entry):
            entry["who"] = sorted(people | set(entry.get("who", ())))
    return entries


def _people_in(made: "list[Change]") -> set[str]:
    people = set()
    for path, before, after in made:
        record = before or after
        if path[0] in _KEYED_BY_PERSON:
            people.add(path[1])
        elif len(path) == 2 and isinstance(record, dict):
            people.update([record[part] for part in ("member", "a", "b") if part in record])
    return people
