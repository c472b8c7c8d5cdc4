"""Recording which devices changed each value in a campaign, when, and by how much.

Each value, such as Ann's wounds, has an *edit history*. The history holds a *mark* for each device
that has changed the value: the time of that device's last change, and the total of all its changes.
Comparing two copies' histories shows which edits each copy lacks.
"""

import binascii
import hashlib

from jteam import limits
from jteam.merge import mergeable_parts, numeric_changes
from jteam.merge.mergeable_parts import EXISTS, LATEST
from jteam.merge.numeric_changes import Change
from jteam.merge.versioned_campaign import EditHistories
from jteam.play.records import Campaign, without
from jteam.typing_compat import Sequence, TypeAlias

# The time of one device's last change to a field, and the net of all its changes to that field.
# The net is None if it is unknown, as it is in format 2.
Mark: TypeAlias = "tuple[int, Change | None]"
EditHistory: TypeAlias = "dict[str, Mark]"  # by device
# A [part, field] path, and that field's edit history before and after: as text, or None if absent.
HistoryChange: TypeAlias = "tuple[list[str], object, object]"

DECIDED = "*"
"""A suffix for a device's name, which keeps what it changed in merges apart from its own play."""

_DELETED_SHEETS_KEPT = limits.CHARACTERS // 2


class Author:
    """The device that is making a change, and the time by that device's clock."""

    def __init__(self, device: str, now: int) -> None:
        self.device = device
        self.now = now

    def for_merge_edits(self) -> "Author":
        """Return an `Author` whose edits are recorded as made by a merge, and not during play."""
        return Author(self.device + DECIDED, self.now)


def fingerprint(value: object) -> str:
    """Return a ten-character hash of a JSON value, ignoring every dict key named "order"."""
    digest = hashlib.sha256()

    def feed(piece: object) -> None:
        # "order" is an item's position in a list, and moving an item must not change the hash.
        if isinstance(piece, dict):
            piece = [[key, piece[key]] for key in sorted(piece) if key != "order"]
        if isinstance(piece, list):
            digest.update(f"[{len(piece)}:".encode())
            for item in piece:
                feed(item)
        else:
            digest.update(str(piece).encode() + b"\xff")

    feed(value)
    return binascii.hexlify(digest.digest()[:5]).decode()


def parse(text: str) -> EditHistory:
    """Return the edit history that `as_text` wrote, leaving out any damaged entry.

    An edit history says which devices changed a value, when, and by how much.
    """
    history: EditHistory = {}
    for mark in text.split():
        device, time, net = (mark.split(":") + ["", ""])[:3]
        try:
            change = [int(number, 16) for number in net.split(",")] if net else None
            history[device] = (int(time or "0", 16), change)
        except ValueError:
            continue
    return history


def as_text(history: EditHistory) -> str:
    """Return a value's edit history as text for storing, which `parse` can read back."""
    # For example, {"ab12": (255, [0, 2])} becomes "ab12:ff:0,2".
    marks = []
    for device in sorted(history):
        time, net = history[device]
        mark = f"{device}:{time:x}" if time else device
        if net is not None:
            mark += ":" + ",".join([f"{number:x}" for number in net])
        marks.append(mark)
    return " ".join(marks)


def _history_before_any_edit(field: str, value: object) -> EditHistory:
    """Return the edit history of a field that started as `value` and has never been edited."""
    # A hash stands in for a device's name, so that a merge can tell whether two copies started from
    # the same value.
    return {} if field == EXISTS else {fingerprint([field, value]): (0, None)}


def history_of(histories: dict[str, str], field: str, value: object) -> EditHistory:
    """Return the edit history of a field, such as "wounds", from a dict of stored histories.

    A field with no stored history counts as having always held `value`.
    """
    return parse(histories[field]) if field in histories else _history_before_any_edit(field, value)


def unseen(history: EditHistory, other: EditHistory) -> "dict[str, Change | None]":
    """Return how much each device changed a value in edits that only `history` has seen.

    Devices with no such edits are left out. An amount is None if it is missing from `history` or
    `other`.
    """
    changes: dict[str, Change | None] = {}
    for device, (time, net) in history.items():
        # Clocks need not agree, because a time is only compared with the same device's times.
        seen_time, seen_net = other.get(device, (-1, []))
        if time > seen_time:
            if net is None or seen_net is None:
                changes[device] = None
            else:
                changes[device] = numeric_changes.subtract(net, seen_net)
    return changes


def total(changes: "Sequence[Change | None]") -> "Change | None":
    """Add up several changes to one value, or return None if any of them is unknown (None)."""
    summed: Change = []
    for change in changes:
        if change is None:
            return None
        summed = numeric_changes.add(summed, change)
    return summed


def unseen_change(history: EditHistory, other: EditHistory) -> "Change | None":
    """Add up the edits to a value that are in `history` but not in `other`.

    Return None if the size of any of these edits is unknown.
    """
    return total(list(unseen(history, other).values()))


def joined(history: EditHistory, other: EditHistory) -> EditHistory:
    """Combine two edit histories of one value, keeping the later entry for each device."""
    return history | {device: other[device] for device in unseen(other, history)}


def with_change(history: EditHistory, change: Change, author: Author) -> EditHistory:
    """Return a copy of a value's edit history, with `change` recorded as an edit by `author`."""
    time, net = history.get(author.device, (0, []))
    # The time must always rise, even if the device's clock has been set back.
    mark: Mark = (max(author.now, time + 1), numeric_changes.add(net or [], change))
    return history | {author.device: mark}


def after_play(
    histories: EditHistories, before: Campaign, after: Campaign, author: Author
) -> EditHistories:
    """Record the edits that one action made, and return the updated edit histories.

    Every value that differs between `before` and `after` is recorded as an edit by `author`.
    """
    for part in mergeable_parts.changed_parts(before, after):
        old = mergeable_parts.values_of(before, part)
        new = mergeable_parts.values_of(after, part)
        field_histories = histories.get(part, {})
        # Adding or deleting a sheet is one change, to whether the sheet exists.
        fields = set(old) | set(new) if old and new else {EXISTS}
        changed = {}
        for field in fields:
            if field != LATEST and old.get(field) != new.get(field):
                change = numeric_changes.measure_of(part, field).change(
                    old.get(field), new.get(field)
                )
                history = history_of(field_histories, field, old.get(field))
                changed[field] = as_text(with_change(history, change, author))
        if changed:
            histories = histories | {part: field_histories | changed}
        if not new:
            histories = _without_oldest_deleted(histories, after)
    return histories


def _without_oldest_deleted(histories: EditHistories, campaign: Campaign) -> EditHistories:
    """Drop the edit histories of the sheets that were deleted longest ago, if there are many."""
    if len(histories) <= 2 * limits.CHARACTERS:
        return histories
    # Recent deletions are kept, so that importing an old backup cannot bring those sheets back.
    deleted = without(histories, *mergeable_parts.parts_of(campaign))
    oldest_first = sorted(
        [(last_time(parse(fields.get(EXISTS, ""))), part) for part, fields in deleted.items()]
    )
    return without(histories, *[part for _, part in oldest_first[:-_DELETED_SHEETS_KEPT]])


def last_time(history: EditHistory) -> int:
    """Return the time of the latest edit in a value's edit history, or 0 if it has none."""
    return max([0] + [time for time, _ in history.values()])


def changes_between(before: EditHistories, after: EditHistories) -> "list[HistoryChange]":
    """List the values whose edit history differs between two versions of a campaign.

    Each item is (path to the value, old history, new history). An example path is
    ["crew/ID", "credit"]. Each history is its stored text, or None if that version has none.
    """
    changes: list[HistoryChange] = []
    for part in sorted(set(before) | set(after)):
        old = before.get(part, {})
        new = after.get(part, {})
        for field in sorted(set(old) | set(new)):
            if old.get(field) != new.get(field):
                changes.append(([part, field], old.get(field), new.get(field)))
    return changes


def after_going_back(
    histories: EditHistories, changes: "Sequence[HistoryChange]", campaign: Campaign, author: Author
) -> EditHistories:
    """Update the record of which devices changed each value, after Undo, Redo or Restore.

    Args:
        histories: The current record, with an edit history for each value. A new copy is returned.
        changes: The result of `changes_between(histories being left, histories being brought
            back)`.
        campaign: The version of the campaign being brought back.
    """
    histories = dict(histories)
    for (part, field), source, target in changes:
        field_histories = histories.get(part, {})
        present = _parse_if_any(field_histories.get(field))
        history = _history_after_going_back(
            present, _parse_if_any(source), _parse_if_any(target), author
        )
        if not history:
            histories[part] = without(field_histories, field)
            continue
        if not _has_origin_mark(history):
            history |= _history_before_any_edit(
                field, mergeable_parts.values_of(campaign, part).get(field)
            )
        histories[part] = field_histories | {field: as_text(history)}
    return {part: fields for part, fields in histories.items() if fields}


def _parse_if_any(text: object) -> EditHistory:
    return parse(text) if isinstance(text, str) else {}


def _has_origin_mark(history: EditHistory) -> bool:
    return any(time == 0 for time, _ in history.values())


def _history_after_going_back(
    present: EditHistory, being_left: EditHistory, brought_back: EditHistory, author: Author
) -> EditHistory:
    """Return one value's edit history, updated for an Undo, Redo or Restore.

    Args:
        present: The current history, which may include later edits from another tab.
        being_left: For an Undo, the history just after the action.
        brought_back: For an Undo, the history just before the action.
    """
    decider = author.for_merge_edits()
    own_names = (author.device, decider.device)
    own_marks = {name: present[name] for name in own_names if name in present}
    # Other devices' edits are forgotten, so that they can be imported again. This device's edits
    # may already have been shared, so they stay and are cancelled by opposite edits.
    history = without(brought_back, *own_names) | own_marks
    # Another tab may have played since, so take back only the play that was in this step.
    history = _with_edits_between(history, being_left, brought_back, author)
    # A merge's corrections cancel other devices' marks, so they go all the way back with those.
    return _with_edits_between(history, present, brought_back, decider)


def _with_edits_between(
    history: EditHistory, start: EditHistory, end: EditHistory, author: Author
) -> EditHistory:
    """Return `history` plus a new edit: the change made by `author` from `start` to `end`.

    All three are edit histories of one value, such as Ann's wounds. If the author's edits total +1
    in `start` and +3 in `end`, the new edit is +2.
    """
    _, old_net = start.get(author.device, (0, []))
    _, new_net = end.get(author.device, (0, []))
    change = numeric_changes.subtract(new_net or [], old_net or [])
    return with_change(history, change, author) if any(change) else history
