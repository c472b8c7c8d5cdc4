"""Writing the log: a key for each entry, with whom it concerns and what it adds to a recap."""

from jteam.hints import Sequence
from jteam.play import names
from jteam.play.changes import Change
from jteam.play.facts import Fact, as_answers
from jteam.play.records import COUNTS, Campaign, Entry, Tally
from jteam.storage.action_context import ActionContext
from jteam.storage.key_value_store import timed
from jteam.storage.open_campaign import OpenCampaign

_BY_PERSON = ("characters", "checks", "fighters", "crew")


def key_of(entry: Entry) -> str:
    """Entries of one moment end in 1, 2, … 10, so a shorter id comes first."""
    return timed(entry["at"], f"{len(entry['id']):02}{entry['id']}")


def write(open_campaign: OpenCampaign, add: Sequence[Entry], remove: Sequence[Entry]) -> None:
    for entry in remove:
        open_campaign.storage.put(f"log/{open_campaign.id}/{key_of(entry)}", None)
    for entry in add:
        open_campaign.storage.put(f"log/{open_campaign.id}/{key_of(entry)}", entry)


def said(entries: Sequence[Entry]) -> list[object]:
    return [(entry["title"], entry["lines"]) for entry in entries]


def entry_for(fact: Fact, campaign: Campaign, at: int, action: ActionContext) -> Entry:
    name, lines = f"{action.new_id('entry')}{at % 1000}", fact.written() + as_answers(fact.says)
    entry: Entry = {"id": name, "at": at, "when": action.when, "title": fact.title, "lines": lines}
    if fact.who:
        entry["who"] = list(fact.who)
    if fact.rule:
        entry["rule"] = fact.rule
    if campaign["ship"]["sessions"]:
        entry["session"] = campaign["ship"]["sessions"]
    return entry


def entries_for(
    facts: Sequence[Fact],
    made: "list[Change]",
    after: Campaign,
    open_campaign: OpenCampaign,
    action: ActionContext,
) -> list[Entry]:
    entries = [entry_for(fact, after, open_campaign.tick(action), action) for fact in facts]
    if entries and made:
        touched = _people(made)
        for entry in entries:
            if touched and (len(entries) == 1 or "who" not in entry):
                entry["who"] = sorted(touched | set(entry.get("who", ())))
        tallies = [found for found in [_tally(change, after) for change in made] if found]
        if tallies:
            entries[-1]["tally"] = tallies
    return entries


def _people(made: "list[Change]") -> set[str]:
    found = set()
    for path, before, after in made:
        record = before or after
        if path[0] in _BY_PERSON:
            found.add(path[1])
        elif len(path) == 2 and isinstance(record, dict):
            found.update([record[part] for part in ("member", "a", "b") if part in record])
    return found


def _tally(change: Change, campaign: Campaign) -> Tally | None:
    path, before, after = change
    if not isinstance(before, int) or not isinstance(after, int) or path[0] not in _BY_PERSON:
        return None
    who, what = path[1], path[-1]
    if what == "xp":
        what = campaign["characters"][who]["skills"][path[3]]["name"] + " xp"
    elif what != "wounds" and what not in COUNTS:
        return None
    name = (names.crew if path[0] == "crew" else names.janus)(campaign)[who]
    return {"who": who, "name": name, "what": what, "before": before, "after": after}
