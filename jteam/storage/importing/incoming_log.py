"""Working out what an import does to the log: entries to add, notes to delete, and corrections."""

from jteam import limits, words
from jteam.play import campaign_diffs
from jteam.play.log_entry_types import Entry, Tally
from jteam.play.records import Campaign
from jteam.play.undo_history import LogChange
from jteam.storage.action_time_and_screen import ActionContext, day_of_play
from jteam.storage.key_value_store import log_prefix_of
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.log import entries, wound_and_xp_tallies

_ADJUSTMENT = "A correction, so that the recap matches the sheets after an import"
_LINES_IN_AN_ADJUSTMENT = 40


def new_entries(target: OpenCampaign, log_prefix: str, campaign: Campaign) -> list[Entry]:
    """Return the log entries that an import would add to `target`, oldest first.

    The imported entries are read from the storage keys that start with `log_prefix`. The log has a
    size limit, so the oldest may be left out. Notes that were deleted from `campaign` are left out
    too.
    """
    storage = target.storage
    theirs = sorted(storage.read(log_prefix + "|keys"))
    if not theirs:
        return []
    ours = set(storage.read(log_prefix_of(target.id) + "|keys"))
    with_room = set(sorted(ours | set(theirs))[-limits.LOG_ENTRIES :])
    wanted = with_room - ours - set(campaign.get("deleted_notes", {}).values())
    if not wanted:
        return []
    found = storage.read(f"{log_prefix}|{len(theirs) - theirs.index(min(wanted))}|")
    valid = entries.valid_in({key: parsed for key, parsed in found.items() if key in wanted})
    # Corrections from an earlier import apply only to the other device's sheets.
    return [valid[key] for key in sorted(valid) if "adjustment" not in valid[key]]


def _notes_to_delete(target: OpenCampaign, merged: Campaign) -> list[Entry]:
    """Return the notes in this device's log that were deleted in the campaign being imported."""
    known = target.campaign.get("deleted_notes", {})
    deleted = merged.get("deleted_notes", {})
    keys = sorted([key for name, key in deleted.items() if name not in known])
    queries = [log_prefix_of(target.id) + key for key in keys]
    found = [entries.valid_in(target.storage.read(query, also_fetch=queries)) for query in queries]
    # Each query is a whole key, so its entry is listed under "".
    return [answer[""] for answer in found if "" in answer and answer[""].get("note")]


def log_change_for(
    target: OpenCampaign, arriving: list[Entry], merged: Campaign, action: ActionContext
) -> LogChange | None:
    """Return the log entries that an import adds and removes, or None if there are none.

    It adds the `arriving` entries, plus any corrections that make the log agree with the sheets in
    `merged`. It removes the notes that were deleted in the imported copy.
    """
    added = list(arriving)
    removed = _notes_to_delete(target, merged)
    campaign_changes = campaign_diffs.between(target.campaign, merged)
    # The imported log may give Ann 3 wounds that the reader rejected, which needs an entry of -3. A
    # sheet may also have changed with nothing logged.
    unexplained = wound_and_xp_tallies.unexplained(
        campaign_changes, target.campaign, merged, {"add": added, "remove": []}
    )
    added += _correction_entries(unexplained, added, merged, target, action)
    return {"add": added, "remove": removed} if added or removed else None


def _correction_entries(
    unlogged_changes: list[Tally],
    imported_entries: list[Entry],
    merged: Campaign,
    target: OpenCampaign,
    action: ActionContext,
) -> list[Entry]:
    """Return log entries for the changes that an import made to sheets but did not log.

    These corrections make the log add up to the numbers on the sheets. There is one entry for each
    evening of play that needs correcting.
    """
    last_moved_by = {
        wound_and_xp_tallies.count_in(tally, merged): entry
        for entry in imported_entries
        for tally in entry.get("tally", ())
    }
    today: Entry = {
        "id": "",
        "at": target.next_time(action),
        "when": action.when,
        "title": "",
        "lines": [],
    }
    today |= {"device": target.author(action).device, "session": merged["ship"]["sessions"]}
    by_evening: dict[tuple[int, int], list[tuple[Entry, Tally]]] = {}
    for tally in unlogged_changes:
        # Date a correction by the last imported entry that changed the same number, or else today.
        anchor = last_moved_by.get(wound_and_xp_tallies.count_in(tally, merged), today)
        evening = day_of_play(anchor["when"]), anchor.get("session", 0)
        by_evening.setdefault(evening, []).append((anchor, tally))
    return [
        _correction_entry(by_evening[evening], action.new_id(f"adjustment {evening}"))
        for evening in sorted(by_evening)
    ]


def _correction_entry(entries_and_corrections: list[tuple[Entry, Tally]], entry_id: str) -> Entry:
    """Return a log entry that makes one evening's log agree with the character sheets.

    The entry lists corrections, such as "Ann: wounds −3". In `entries_and_corrections`, each
    correction is paired with an entry from that evening, which is used to date the new entry.
    """
    anchor, _ = entries_and_corrections[0]
    corrections = [tally for _, tally in entries_and_corrections]
    lines = [
        f"{tally['name']}: {tally['what']} {words.signed(tally['after'] - tally['before'])}"
        for tally in corrections
    ]
    return {
        "id": entry_id,
        # Just after the latest of those entries, so that it counts towards the same evening.
        "at": max([entry["at"] for entry, _ in entries_and_corrections]) + 1,
        "when": max([entry["when"] for entry, _ in entries_and_corrections]),
        "device": anchor.get("device", ""),
        "session": anchor.get("session", 0),
        "title": _ADJUSTMENT,
        "lines": lines[:_LINES_IN_AN_ADJUSTMENT],
        "who": sorted({tally["who"] for tally in corrections}),
        "tally": corrections,
        "adjustment": True,
    }
