"""Finding how two copies of a campaign differ, and which differences need the reader to choose.

Throughout, "mine" is the copy on this device and "theirs" is the copy that has arrived.
"""

from jteam.merge import change_tracking, mergeable_parts, numeric_changes
from jteam.merge.change_tracking import DECIDED, Author, EditHistory
from jteam.merge.mergeable_parts import EXISTS, LATEST
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.rulings import RULINGS
from jteam.typing_compat import Literal

Answer = Literal["mine", "theirs", "sum"]
"""How to settle a difference: keep my value, take their value, or add up both copies' changes."""


class Side:
    """One value, such as Ann's wounds, in one of the two campaign copies being compared.

    Attributes:
        history: Which devices changed the value, when, and by how much.
        unseen: The edits that only this copy has, as {device: its net change}.
        change: The total of those edits, or None if it is unknown.
    """

    def __init__(self, value: object, history: EditHistory, other_history: EditHistory) -> None:
        self.value = value
        self.history = history
        self.unseen = change_tracking.unseen(history, other_history)
        self.change = change_tracking.unseen_change(history, other_history)

    def has_unseen_change(self) -> bool:
        """Whether this copy has a change to a number, such as xp, that the other copy lacks.

        Only changes made in play count, and not those made by an earlier merge.
        """
        changes = [net or [] for device, net in self.unseen.items() if not device.endswith(DECIDED)]
        return any(numeric_changes.counts_in(change_tracking.total(changes)))


class Comparison:
    """A comparison of one value, such as a character's wounds, in two copies of a campaign.

    Attributes:
        part: The part of the campaign that holds the value, such as "characters/ID".
        field: The value's field, such as "wounds".
        automatic: How to merge the value, or None if the reader must choose.
    """

    def __init__(self, part: str, field: str, mine: Side, theirs: Side) -> None:
        self.part = part
        self.field = field
        self.key = f"{part}/{field}"
        self.mine = mine
        self.theirs = theirs
        self.measure = numeric_changes.measure_of(part, field)
        self._mine_minus_theirs = self.measure.change(theirs.value, mine.value)
        self._infer_changes_from_values()
        self.automatic = self._automatic_answer()

    def _infer_changes_from_values(self) -> None:
        """Work out how much each copy changed this value, by comparing their current values.

        Both copies started from the same value, so knowing one copy's change gives the other's. If
        the recorded changes contradict the values, both changes are set to None (unknown).
        """
        mine = self.mine
        theirs = self.theirs
        # If only one side has changed, the two values show its change better than its history does.
        if mine.unseen and not theirs.unseen:
            mine.change = None
        elif theirs.unseen and not mine.unseen:
            theirs.change = None
        if mine.change is not None and theirs.change is not None:
            expected = numeric_changes.add(theirs.change, self._mine_minus_theirs)
            if any(numeric_changes.subtract(mine.change, expected)):
                # The histories do not explain the values, so neither change can be trusted.
                mine.change = None
                theirs.change = None
        elif theirs.change is not None:
            # If they added 1 wound and have 3, both copies began at 2. So if I have 5, I added 3.
            mine.change = numeric_changes.add(theirs.change, self._mine_minus_theirs)
        elif mine.change is not None:
            theirs.change = numeric_changes.subtract(mine.change, self._mine_minus_theirs)

    def _automatic_answer(self) -> Answer | None:
        if self.mine.change is None or self.theirs.change is None:
            return None
        if not any(self.theirs.change):
            return "mine"
        if not any(self.mine.change):
            return "theirs"
        return "sum" if self.measure.summed else None

    def can_be_added(self) -> bool:
        """Return whether both copies changed a number, such as xp, in ways that can be added up."""
        mine = self.mine
        theirs = self.theirs
        if not mine.change or not theirs.change or mine.value is None or theirs.value is None:
            return False
        if self.measure.summed:
            return self.automatic == "sum"
        changes = (mine.change, theirs.change, self._mine_minus_theirs)
        renamed_differently = all(numeric_changes.changes_non_numbers(change) for change in changes)
        both_changed = any(mine.change) and any(theirs.change)
        was_played = mine.has_unseen_change() or theirs.has_unseen_change()
        return both_changed and was_played and not renamed_differently

    def is_difference(self) -> bool:
        """Return whether the two copies disagree about this value.

        They can disagree even when the numbers are equal, if each copy made a separate change.
        """
        if any(self._mine_minus_theirs):
            return True
        # Two devices may each record a different wound. Both show 1, but the true total is 2.
        return self.can_be_added() and any(numeric_changes.counts_in(self.mine.change))

    def starting_amounts(self) -> list[int]:
        """Return the numbers in this value before either copy of the campaign changed it.

        For example, if 2 wounds became 3 in one copy and 4 in the other, the result is [2].
        """
        my_amounts = self.measure.amounts(self.mine.value)
        return numeric_changes.subtract(my_amounts, numeric_changes.counts_in(self.mine.change))

    def summed_amounts(self) -> list[int]:
        """Return the numbers in this value with both copies' changes applied, ignoring limits.

        If 2 wounds became 3 in my copy and 4 in theirs, the result is [5].
        """
        my_amounts = self.measure.amounts(self.mine.value)
        return numeric_changes.add(my_amounts, numeric_changes.counts_in(self.theirs.change))

    def later_side(self) -> Answer:
        """Return which copy changed this value more recently: "mine" or "theirs".

        Each time comes from the clock of the device that made the change.
        """
        my_time = change_tracking.last_time(self.mine.history)
        their_time = change_tracking.last_time(self.theirs.history)
        return "mine" if my_time > their_time else "theirs"

    def value_for(self, answer: Answer) -> object:
        """Return the value to keep when a conflict is settled with "mine", "theirs" or "sum".

        "sum" applies both copies' changes. If 2 wounds became 3 in my copy and 4 in theirs, it
        gives 5.
        """
        if answer == "mine":
            return self.mine.value
        if answer == "theirs":
            return self.theirs.value
        # A skill's name comes from the side that changed the name.
        named_by = (
            self.theirs if numeric_changes.changes_non_numbers(self.theirs.change) else self.mine
        )
        return self.measure.with_amounts(named_by.value, self.summed_amounts())

    def history_for(self, answer: Answer, author: Author) -> EditHistory:
        """Return this value's edit history after the merge, with the edits from both copies.

        `answer` says which value the merge keeps: "mine", "theirs" or "sum".
        """
        history = change_tracking.joined(self.mine.history, self.theirs.history)
        # No edit is ever removed. A rejected gain of 2 xp is cancelled by a new edit of -2 xp.
        if self.theirs.change is None:
            correction = [0]
            needs_correction = any(self._mine_minus_theirs)
        else:
            accepted = self.measure.change(self.mine.value, self.value_for(answer))
            correction = numeric_changes.subtract(accepted, self.theirs.change)
            needs_correction = any(correction)
        if needs_correction:
            return change_tracking.with_change(history, correction, author.for_merge_edits())
        return history


class PartComparison:
    """The differences between two copies of one part of a campaign, such as the ship.

    `comparisons` lists the fields whose values or edit histories differ. If the part is a sheet
    that either copy lacks, the list starts with a `Comparison` of whether the sheet exists.
    """

    def __init__(self, part: str, mine: CampaignCopy, theirs: CampaignCopy) -> None:
        self.part = part
        self._their_copy = theirs
        self.my_values = mergeable_parts.values_of(mine.campaign, part)
        self.their_values = mergeable_parts.values_of(theirs.campaign, part)
        self.my_histories = mine.versions.get(part, {})
        self.their_histories = theirs.versions.get(part, {})
        if self.my_values and self.their_values:
            self.comparisons = [self._compare(field) for field in self._fields_to_compare()]
        else:
            existence = self._compare_existence()
            self.comparisons = [existence]
            if self.their_values and (theirs.left_out or existence.automatic != "mine"):
                self.comparisons += self._compare_deleted_counts()

    def _their_copy_covers(self, field: str) -> bool:
        """Whether the imported copy is meant to include this field.

        A shared link may leave out a field such as "notes", which does not mean that it was
        deleted.
        """
        copy = self._their_copy
        prefix, _, key = field.partition("/")
        if self.part == "campaign" and field == "name":
            return copy.carries("campaign_name")
        if copy.game and prefix == "switch":
            return key in RULINGS and RULINGS[key].game == copy.game
        if copy.game and prefix == "house":
            return field in self.their_values or field in self.their_histories
        return field != LATEST and copy.carries(field)

    def _fields_to_compare(self) -> list[str]:
        fields = set(self.my_values) | set(self.their_values) | set(self.their_histories)
        return [
            field
            for field in sorted(fields)
            if self.my_values.get(field) != self.their_values.get(field)
            or self.my_histories.get(field) != self.their_histories.get(field)
            if self._their_copy_covers(field)
        ]

    def _compare(self, field: str) -> Comparison:
        my_value = self.my_values.get(field)
        their_value = self.their_values.get(field)
        my_history = change_tracking.history_of(self.my_histories, field, my_value)
        their_history = change_tracking.history_of(self.their_histories, field, their_value)
        mine = Side(my_value, my_history, their_history)
        theirs = Side(their_value, their_history, my_history)
        return Comparison(self.part, field, mine, theirs)

    def _compare_existence(self) -> Comparison:
        """Work out whether to keep a sheet that is missing from one or both campaign copies.

        Return a `Comparison` whose `automatic` attribute says which copy wins: "mine", "theirs", or
        None if the reader must choose.
        """
        comparison = self._compare(EXISTS)
        keep_sheet: Answer
        if self.my_values:
            keep_sheet = "mine"
            side_without_sheet = comparison.theirs
            was_changed = _changed_since_deletion(self.my_histories, self.their_histories)
        else:
            keep_sheet = "theirs"
            side_without_sheet = comparison.mine
            was_changed = _changed_since_deletion(self.their_histories, self.my_histories)
        if not side_without_sheet.unseen:
            comparison.automatic = keep_sheet
        elif comparison.automatic != keep_sheet and was_changed:
            # One device deleted the sheet without seeing an edit to it, so the reader must choose.
            comparison.automatic = None
        return comparison

    def _compare_deleted_counts(self) -> list[Comparison]:
        """Compare the numbers, such as wounds, on a sheet that was deleted here but imported."""
        comparisons = []
        for field in sorted(set(self.my_histories) & set(self.their_values)):
            their_value = self.their_values[field]
            measure = numeric_changes.measure_of(self.part, field)
            my_history = change_tracking.parse(self.my_histories[field])
            their_history = change_tracking.history_of(self.their_histories, field, their_value)
            my_change = change_tracking.unseen_change(my_history, their_history)
            their_change = change_tracking.unseen_change(their_history, my_history)
            if not measure.counts or not my_change or their_change is None:
                continue
            # My numbers are rebuilt from the edit histories. If they added 1 wound and have 3, both
            # copies began at 2. So if I added 2, my deleted sheet had 4.
            their_amounts = measure.amounts(their_value)
            start = numeric_changes.subtract(their_amounts, numeric_changes.counts_in(their_change))
            my_amounts = numeric_changes.add(start, numeric_changes.counts_in(my_change))
            mine = Side(measure.with_amounts(their_value, my_amounts), my_history, their_history)
            theirs = Side(their_value, their_history, my_history)
            comparisons.append(Comparison(self.part, field, mine, theirs))
        return comparisons


def _changed_since_deletion(
    kept_histories: dict[str, str], deleted_histories: dict[str, str]
) -> bool:
    """Whether one device edited a sheet, and another deleted it without seeing the edit.

    Each argument maps the sheet's fields to their edit histories on one of the two devices.
    """
    # Format 2 gathered all that a deleted sheet had seen into this one edit history.
    deletion = change_tracking.parse(deleted_histories.get(EXISTS, ""))
    gathered: EditHistory = {
        device: (time, net) for device, (time, net) in deletion.items() if net is None
    }
    for field, text in kept_histories.items():
        history = change_tracking.parse(text)
        edits = {device: (time, net) for device, (time, net) in history.items() if time}
        seen = change_tracking.joined(
            change_tracking.parse(deleted_histories.get(field, "")), gathered
        )
        change = change_tracking.unseen_change(edits, seen)
        if field != EXISTS and (change is None or any(change)):
            return True
    return False


def compare(mine: CampaignCopy, theirs: CampaignCopy) -> list[PartComparison]:
    """Compare each sheet, the ship, the fight and the settings in two copies of a campaign.

    `theirs` may hold only part of a campaign, as a shared link does. Parts it omits are skipped.
    """
    parts = [name for name in mergeable_parts.parts_of(theirs.campaign) if theirs.carries(name)]
    if not theirs.left_out:
        others = set(mergeable_parts.sheets_of(mine.campaign)) | set(theirs.versions)
        parts += sorted(others - set(parts))
    compared = [PartComparison(part, mine, theirs) for part in parts]
    fighters = set(mine.campaign["fighters"]) | set(theirs.campaign["fighters"])
    _ask_about_fight_if_needed(_differences_in(compared), fighters)
    return compared


def _ask_about_fight_if_needed(differences: list[Comparison], fighters: set[str]) -> None:
    """Make the reader choose between the two copies of the fight, if it may lose a fighter.

    That is the case when the merge must ask the reader whether to keep or delete a fighter's sheet.
    """
    perhaps_deleted = {
        difference.part.partition("/")[2]
        for difference in differences
        if difference.field == EXISTS and not difference.automatic
    }
    if perhaps_deleted & fighters:
        for difference in differences:
            if difference.key == "fight/fight":
                difference.automatic = None


def _differences_in(compared: list[PartComparison]) -> list[Comparison]:
    return [item for part in compared for item in part.comparisons if item.is_difference()]


def differences(mine: CampaignCopy, theirs: CampaignCopy) -> list[Comparison]:
    """Return a comparison for each value, such as Ann's wounds, on which two copies disagree."""
    return _differences_in(compare(mine, theirs))
