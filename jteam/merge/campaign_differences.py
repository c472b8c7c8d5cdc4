"""Finding how two copies of a campaign differ, and which differences need the reader to choose.

Throughout, "mine" is the copy on this device and "theirs" is the copy that has arrived.
"""

from jteam.merge import change_tracking, mergeable_parts, numeric_changes
from jteam.merge.change_tracking import DECIDED, Author, Version
from jteam.merge.mergeable_parts import EXISTS, LATEST
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.rulings import RULINGS
from jteam.typing_compat import Literal

Answer = Literal["mine", "theirs", "sum"]
"""How to settle a difference: keep my value, take their value, or add up both copies' changes."""


class Side:
    """One value, such as Ann's wounds, in one of the two campaign copies being compared.

    Attributes:
        version: The value's edit history in this copy.
        unseen: The edits that the other copy lacks, added up for each device. An edit is a list of
            numbers, in the format that `numeric_changes` describes.
        change: The sum of all the edits in `unseen`, or None if the sum is not known.
    """

    def __init__(self, value: object, version: Version, other_version: Version) -> None:
        self.value = value
        self.version = version
        self.unseen = change_tracking.unseen(version, other_version)
        self.change = change_tracking.unseen_change(version, other_version)

    def has_unseen_change(self) -> bool:
        """Whether this campaign copy has a change to a number that the other copy lacks.

        An example is a wound that only this copy knows about. Only changes made during play count,
        not changes made by an earlier merge.
        """
        changes = [net or [] for device, net in self.unseen.items() if not device.endswith(DECIDED)]
        return any(numeric_changes.counts_in(change_tracking.total(changes)))


class Comparison:
    """A comparison of one value, such as a character's wounds, in two copies of a campaign.

    The attribute `automatic` says how to merge the value: keep "mine", take "theirs", or "sum" the
    changes from both copies. It is None if the reader must choose.
    """

    def __init__(self, subject: str, unit: str, mine: Side, theirs: Side) -> None:
        self.subject = subject
        self.unit = unit
        self.key = f"{subject}/{unit}"
        self.mine = mine
        self.theirs = theirs
        self.measure = numeric_changes.measure_of(subject, unit)
        self._mine_minus_theirs = self.measure.change(theirs.value, mine.value)
        self._work_out_changes()
        self.automatic = self._automatic_answer()

    def _work_out_changes(self) -> None:
        """Use one copy's known change to work out the other copy's change.

        Suppose that their copy added 1 wound and now has 3. Both copies must have begun at 2. So if
        my copy now has 5, it added 3.
        """
        mine = self.mine
        theirs = self.theirs
        # If only one side has changed, the two values show its change better than its version does.
        if mine.unseen and not theirs.unseen:
            mine.change = None
        elif theirs.unseen and not mine.unseen:
            theirs.change = None
        if mine.change is not None and theirs.change is not None:
            expected = numeric_changes.add(theirs.change, self._mine_minus_theirs)
            if any(numeric_changes.subtract(mine.change, expected)):
                # The versions do not explain the values, so neither change can be trusted.
                mine.change = None
                theirs.change = None
        elif theirs.change is not None:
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
        """Return whether the two copies of the campaign disagree about this value.

        Even equal numbers can disagree, if both copies changed them. Suppose that two devices each
        record a different wound for Ann. Both now show 1 wound, but the true total may be 2.
        """
        if any(self._mine_minus_theirs):
            return True
        return self.can_be_added() and any(numeric_changes.counts_in(self.mine.change))

    def starting_amounts(self) -> list[int]:
        """Return the numbers in this value as they were before either copy changed them.

        If 2 wounds became 3 in my copy and 4 in theirs, the result is [2].
        """
        my_amounts = self.measure.amounts(self.mine.value)
        return numeric_changes.subtract(my_amounts, numeric_changes.counts_in(self.mine.change))

    def summed_amounts(self) -> list[int]:
        """Return the numbers that result from applying both copies' changes to this value.

        If 2 wounds became 3 in my copy and 4 in theirs, the result is [5]. It is a list because a
        value can hold several numbers. A number may be outside its allowed range.
        """
        my_amounts = self.measure.amounts(self.mine.value)
        return numeric_changes.add(my_amounts, numeric_changes.counts_in(self.theirs.change))

    def later_side(self) -> Answer:
        """Return which copy changed this value more recently: "mine" or "theirs".

        Each time comes from the clock of the device that made the change.
        """
        my_time = change_tracking.last_time(self.mine.version)
        their_time = change_tracking.last_time(self.theirs.version)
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

    def version_for(self, answer: Answer, author: Author) -> Version:
        """Return this value's edit history after two copies of a campaign are merged.

        `answer` is "mine" or "theirs" to keep that copy's value, or "sum" to apply the changes from
        both copies.

        No edit is ever removed from the history. Instead, a rejected edit is cancelled by adding
        its opposite. For example, rejecting the other copy's gain of 2 xp adds an edit of -2 xp.
        """
        version = change_tracking.joined(self.mine.version, self.theirs.version)
        if self.theirs.change is None:
            correction = [0]
            needs_correction = any(self._mine_minus_theirs)
        else:
            accepted = self.measure.change(self.mine.value, self.value_for(answer))
            correction = numeric_changes.subtract(accepted, self.theirs.change)
            needs_correction = any(correction)
        if needs_correction:
            return change_tracking.with_change(version, correction, author.for_merge_edits())
        return version


class SubjectComparison:
    """The differences between two copies of one part of a campaign, such as the ship.

    `comparisons` has an item for each value that differs, such as a character's wounds. Equal
    values are included too if their edit histories differ.

    If the part is a character sheet, either copy of the campaign may lack it. In that case, the
    first comparison is about whether to keep the sheet at all.
    """

    def __init__(self, subject: str, mine: CampaignCopy, theirs: CampaignCopy) -> None:
        self.subject = subject
        self._their_copy = theirs
        self.my_units = mergeable_parts.units_of(mine.campaign, subject)
        self.their_units = mergeable_parts.units_of(theirs.campaign, subject)
        self.my_versions = mine.versions.get(subject, {})
        self.their_versions = theirs.versions.get(subject, {})
        if self.my_units and self.their_units:
            self.comparisons = [self._compare(unit) for unit in self._units_to_compare()]
        else:
            existence = self._compare_existence()
            self.comparisons = [existence]
            if self.their_units and (theirs.left_out or existence.automatic != "mine"):
                self.comparisons += self._compare_deleted_counts()

    def _their_copy_covers(self, field: str) -> bool:
        """Whether the imported copy of the campaign covers a field, even if the field is empty.

        An import may cover only part of a campaign. For example, a shared link may leave out
        "notes". The merge must not take that to mean that the notes were deleted.
        """
        copy = self._their_copy
        prefix, _, key = field.partition("/")
        if self.subject == "campaign" and field == "name":
            return copy.carries("campaign_name")
        if copy.game and prefix == "switch":
            return key in RULINGS and RULINGS[key].game == copy.game
        if copy.game and prefix == "house":
            return field in self.their_units or field in self.their_versions
        return field != LATEST and copy.carries(field)

    def _units_to_compare(self) -> list[str]:
        units = set(self.my_units) | set(self.their_units) | set(self.their_versions)
        return [
            unit
            for unit in sorted(units)
            if self.my_units.get(unit) != self.their_units.get(unit)
            or self.my_versions.get(unit) != self.their_versions.get(unit)
            if self._their_copy_covers(unit)
        ]

    def _compare(self, unit: str) -> Comparison:
        my_value = self.my_units.get(unit)
        their_value = self.their_units.get(unit)
        my_version = change_tracking.version_of(self.my_versions, unit, my_value)
        their_version = change_tracking.version_of(self.their_versions, unit, their_value)
        mine = Side(my_value, my_version, their_version)
        theirs = Side(their_value, their_version, my_version)
        return Comparison(self.subject, unit, mine, theirs)

    def _compare_existence(self) -> Comparison:
        """Work out whether to keep a sheet that is missing from one or both campaign copies.

        If one device deleted the sheet without seeing another device's edit to it, the reader is
        asked to choose.
        """
        comparison = self._compare(EXISTS)
        keep_sheet: Answer
        if self.my_units:
            keep_sheet = "mine"
            side_without_sheet = comparison.theirs
            was_changed = _changed_since_deletion(self.my_versions, self.their_versions)
        else:
            keep_sheet = "theirs"
            side_without_sheet = comparison.mine
            was_changed = _changed_since_deletion(self.their_versions, self.my_versions)
        if not side_without_sheet.unseen:
            comparison.automatic = keep_sheet
        elif comparison.automatic != keep_sheet and was_changed:
            comparison.automatic = None
        return comparison

    def _compare_deleted_counts(self) -> list[Comparison]:
        """Compare the numbers, such as wounds, on a sheet that only this device has deleted.

        The deleted numbers are worked out from the record of edits, which this device still has.

        For example, the imported sheet has 3 wounds. The other device added 1 of them after the two
        copies last agreed, so both copies started from 2. This device added 2 before deleting the
        sheet, so the deleted sheet had 4 wounds.
        """
        comparisons = []
        for unit in sorted(set(self.my_versions) & set(self.their_units)):
            their_value = self.their_units[unit]
            measure = numeric_changes.measure_of(self.subject, unit)
            my_version = change_tracking.parse(self.my_versions[unit])
            their_version = change_tracking.version_of(self.their_versions, unit, their_value)
            my_change = change_tracking.unseen_change(my_version, their_version)
            their_change = change_tracking.unseen_change(their_version, my_version)
            if not measure.counts or not my_change or their_change is None:
                continue
            their_amounts = measure.amounts(their_value)
            start = numeric_changes.subtract(their_amounts, numeric_changes.counts_in(their_change))
            my_amounts = numeric_changes.add(start, numeric_changes.counts_in(my_change))
            mine = Side(measure.with_amounts(their_value, my_amounts), my_version, their_version)
            theirs = Side(their_value, their_version, my_version)
            comparisons.append(Comparison(self.subject, unit, mine, theirs))
        return comparisons


def _changed_since_deletion(kept: dict[str, str], deleted: dict[str, str]) -> bool:
    """Whether a sheet was deleted on a device that had not seen all the edits to it.

    Two copies of a campaign are being compared. `kept` comes from the copy that still has the
    sheet, and `deleted` from the copy that deleted it. Each maps the sheet's fields to their edit
    histories, in the text form that `change_tracking.parse` reads.
    """
    # Format 2 gathered all that a deleted sheet had seen into this one version.
    deletion = change_tracking.parse(deleted.get(EXISTS, ""))
    gathered: Version = {
        device: (time, net) for device, (time, net) in deletion.items() if net is None
    }
    for unit, text in kept.items():
        version = change_tracking.parse(text)
        edits = {device: (time, net) for device, (time, net) in version.items() if time}
        seen = change_tracking.joined(change_tracking.parse(deleted.get(unit, "")), gathered)
        change = change_tracking.unseen_change(edits, seen)
        if unit != EXISTS and (change is None or any(change)):
            return True
    return False


def compare(mine: CampaignCopy, theirs: CampaignCopy) -> list[SubjectComparison]:
    """Compare each sheet, the ship, the fight and the settings in two copies of a campaign.

    `theirs` may hold only part of a campaign, as a shared link does. Parts it omits are skipped.
    """
    subjects = [
        name for name in mergeable_parts.subjects_of(theirs.campaign) if theirs.carries(name)
    ]
    if not theirs.left_out:
        others = set(mergeable_parts.sheets_of(mine.campaign)) | set(theirs.versions)
        subjects += sorted(others - set(subjects))
    compared = [SubjectComparison(subject, mine, theirs) for subject in subjects]
    fighters = set(mine.campaign["fighters"]) | set(theirs.campaign["fighters"])
    _ask_about_fight_if_needed(_differences_in(compared), fighters)
    return compared


def _ask_about_fight_if_needed(differences: list[Comparison], fighters: set[str]) -> None:
    """Make the reader choose which copy of the fight to keep, if a fighter may be deleted.

    A merge sometimes has to ask the reader whether to delete a character's sheet. If that character
    is one of the `fighters`, the merge must ask about the fight too. So this function clears the
    fight's `automatic` answer in `differences`.
    """
    perhaps_deleted = {
        difference.subject.partition("/")[2]
        for difference in differences
        if difference.unit == EXISTS and not difference.automatic
    }
    if perhaps_deleted & fighters:
        for difference in differences:
            if difference.key == "fight/fight":
                difference.automatic = None


def _differences_in(compared: list[SubjectComparison]) -> list[Comparison]:
    return [unit for subject in compared for unit in subject.comparisons if unit.is_difference()]


def differences(mine: CampaignCopy, theirs: CampaignCopy) -> list[Comparison]:
    """Return a comparison for each value, such as Ann's wounds, on which two copies disagree."""
    return _differences_in(compare(mine, theirs))
