"""How two copies of a campaign differ, and which differences can be settled with no question."""

from jteam.hints import Literal
from jteam.merge import merge_units, net_changes, versions
from jteam.merge.campaign_copy import CampaignCopy
from jteam.merge.merge_units import EXISTS, LATEST
from jteam.merge.versions import DECIDED, Author, Version
from jteam.rulings import RULINGS

Answer = Literal["mine", "theirs", "sum"]


class Side:
    """One copy's `value` and `version` of a unit, and what it has done that the other has not seen.

    `change` is the net of that, or None if the copies cannot tell.
    """

    def __init__(self, value: object, version: Version, other_version: Version) -> None:
        self.value, self.version = value, version
        self.unseen = versions.unseen(version, other_version)
        self.change = versions.unseen_change(version, other_version)

    def has_played(self) -> bool:
        """Whether play has moved a count here. An answer to an earlier question is not play."""
        changes = [net for device, net in self.unseen.items() if not device.endswith(DECIDED)]
        return any(net_changes.counts_in(versions.total([net or [] for net in changes])))


class Comparison:
    """One unit in both copies. `automatic` is the answer that needs no question, if any."""

    def __init__(self, subject: str, unit: str, mine: Side, theirs: Side) -> None:
        self.subject, self.unit, self.key = subject, unit, f"{subject}/{unit}"
        self.mine, self.theirs, self.measure = mine, theirs, net_changes.measure_of(subject, unit)
        self._mine_minus_theirs = self.measure.change(theirs.value, mine.value)
        self._work_out_changes()
        self.automatic = self._automatic_answer()

    def _work_out_changes(self) -> None:
        """Both sides started from one value, so either side's change tells the other's."""
        mine, theirs = self.mine, self.theirs
        # If only one side has changed, the two values tell its change better than its marks do.
        if mine.unseen and not theirs.unseen:
            mine.change = None
        elif theirs.unseen and not mine.unseen:
            theirs.change = None
        if mine.change is not None and theirs.change is not None:
            expected = net_changes.add(theirs.change, self._mine_minus_theirs)
            if any(net_changes.subtract(mine.change, expected)):
                mine.change = theirs.change = None  # the marks do not explain the values
        elif theirs.change is not None:
            mine.change = net_changes.add(theirs.change, self._mine_minus_theirs)
        elif mine.change is not None:
            theirs.change = net_changes.subtract(mine.change, self._mine_minus_theirs)

    def _automatic_answer(self) -> Answer | None:
        if self.mine.change is None or self.theirs.change is None:
            return None
        if not any(self.theirs.change):
            return "mine"
        if not any(self.mine.change):
            return "theirs"
        return "sum" if self.measure.summed else None

    def can_be_added(self) -> bool:
        """Whether both sides have moved a count, so that both changes may be wanted."""
        mine, theirs = self.mine, self.theirs
        if not mine.change or not theirs.change or mine.value is None or theirs.value is None:
            return False
        if self.measure.summed:
            return self.automatic == "sum"
        changes = (mine.change, theirs.change, self._mine_minus_theirs)
        renamed_differently = all(net_changes.changes_the_rest(change) for change in changes)
        both_changed = any(mine.change) and any(theirs.change)
        was_played = mine.has_played() or theirs.has_played()
        return both_changed and was_played and not renamed_differently

    def is_difference(self) -> bool:
        """Equal counts differ too if both sides moved them, as there may have been two events."""
        if any(self._mine_minus_theirs):
            return True
        return self.can_be_added() and any(net_changes.counts_in(self.mine.change))

    def starting_amounts(self) -> list[int]:
        """Return the counts that both sides started from."""
        return net_changes.subtract(
            self.measure.amounts(self.mine.value), net_changes.counts_in(self.mine.change)
        )

    def summed_amounts(self) -> list[int]:
        """Return the counts with both sides' changes, before they are cut down to their limits."""
        return net_changes.add(
            self.measure.amounts(self.mine.value), net_changes.counts_in(self.theirs.change)
        )

    def later_side(self) -> Answer:
        """Return the side that was changed last, going by the devices' own clocks."""
        mine, theirs = [versions.last_time(side.version) for side in (self.mine, self.theirs)]
        return "mine" if mine > theirs else "theirs"

    def value_for(self, answer: Answer) -> object:
        if answer != "sum":
            return self.mine.value if answer == "mine" else self.theirs.value
        # A skill's name comes from the side that changed the name.
        named_by = self.theirs if net_changes.changes_the_rest(self.theirs.change) else self.mine
        return self.measure.with_amounts(named_by.value, self.summed_amounts())

    def version_for(self, answer: Answer, author: Author) -> Version:
        """Return both sides' marks, and a mark that cancels any change that the answer rejected."""
        version = versions.joined(self.mine.version, self.theirs.version)
        if self.theirs.change is None:
            decided, is_decision = [0], any(self._mine_minus_theirs)
        else:
            taken = self.measure.change(self.mine.value, self.value_for(answer))
            decided = net_changes.subtract(taken, self.theirs.change)
            is_decision = any(decided)
        return versions.with_change(version, decided, author.deciding()) if is_decision else version


class SubjectComparison:
    """One subject in both copies, with the `comparisons` of the units that are not identical.

    If a sheet is missing from either copy, the first comparison is of whether it exists.
    """

    def __init__(self, subject: str, mine: CampaignCopy, theirs: CampaignCopy) -> None:
        self.subject, self._their_copy = subject, theirs
        self.my_units = merge_units.units_of(mine.campaign, subject)
        self.their_units = merge_units.units_of(theirs.campaign, subject)
        self.my_versions = mine.versions.get(subject, {})
        self.their_versions = theirs.versions.get(subject, {})
        if self.my_units and self.their_units:
            self.comparisons = [self._compare(unit) for unit in self._units_to_compare()]
        else:
            existence = self._compare_existence()
            self.comparisons = [existence]
            if self.their_units and (theirs.left_out or existence.automatic != "mine"):
                self.comparisons += self._compare_deleted_counts()

    def _is_carried(self, unit: str) -> bool:
        copy, (prefix, _, key) = self._their_copy, unit.partition("/")
        if self.subject == "campaign" and unit == "name":
            return copy.carries("campaign_name")
        if copy.game and prefix == "switch":
            return key in RULINGS and RULINGS[key].game == copy.game
        if copy.game and prefix == "house":
            return unit in self.their_units or unit in self.their_versions
        return unit != LATEST and copy.carries(unit)

    def _units_to_compare(self) -> list[str]:
        units = set(self.my_units) | set(self.their_units) | set(self.their_versions)
        return [
            unit
            for unit in sorted(units)
            if self.my_units.get(unit) != self.their_units.get(unit)
            or self.my_versions.get(unit) != self.their_versions.get(unit)
            if self._is_carried(unit)
        ]

    def _compare(self, unit: str) -> Comparison:
        mine, theirs = self.my_units.get(unit), self.their_units.get(unit)
        my_version = versions.version_of(self.my_versions, unit, mine)
        their_version = versions.version_of(self.their_versions, unit, theirs)
        sides = Side(mine, my_version, their_version), Side(theirs, their_version, my_version)
        return Comparison(self.subject, unit, *sides)

    def _compare_existence(self) -> Comparison:
        """Delete a sheet without asking only if the deleting device had seen all its changes."""
        comparison = self._compare(EXISTS)
        holder: Answer
        if self.my_units:
            holder, side_without_sheet = "mine", comparison.theirs
            was_changed = _changed_since(self.my_versions, self.their_versions)
        else:
            holder, side_without_sheet = "theirs", comparison.mine
            was_changed = _changed_since(self.their_versions, self.my_versions)
        if not side_without_sheet.unseen:
            comparison.automatic = holder
        elif comparison.automatic != holder and was_changed:
            comparison.automatic = None
        return comparison

    def _compare_deleted_counts(self) -> list[Comparison]:
        """Compare their counts with those that my deleted sheet had, which its versions tell."""
        comparisons = []
        for unit in sorted(set(self.my_versions) & set(self.their_units)):
            theirs, measure = self.their_units[unit], net_changes.measure_of(self.subject, unit)
            my_version = versions.parse(self.my_versions[unit])
            their_version = versions.version_of(self.their_versions, unit, theirs)
            my_change = versions.unseen_change(my_version, their_version)
            their_change = versions.unseen_change(their_version, my_version)
            if not measure.counts or not my_change or their_change is None:
                continue
            start = net_changes.subtract(
                measure.amounts(theirs), net_changes.counts_in(their_change)
            )
            mine = measure.with_amounts(
                theirs, net_changes.add(start, net_changes.counts_in(my_change))
            )
            sides = Side(mine, my_version, their_version), Side(theirs, their_version, my_version)
            comparisons.append(Comparison(self.subject, unit, *sides))
        return comparisons


def _changed_since(of_sheet: dict[str, str], of_deleted: dict[str, str]) -> bool:
    """Whether a sheet's versions have a change that its deleted copy's versions lack."""
    # Format 2 gathered all that a deleted sheet had seen into this one version.
    gathered = versions.parse(of_deleted.get(EXISTS, ""))
    gathered = {device: mark for device, mark in gathered.items() if mark[1] is None}
    for unit, text in of_sheet.items():
        marks = {device: mark for device, mark in versions.parse(text).items() if mark[0]}
        seen = versions.joined(versions.parse(of_deleted.get(unit, "")), gathered)
        change = versions.unseen_change(marks, seen)
        if unit != EXISTS and (change is None or any(change)):
            return True
    return False


def compare(mine: CampaignCopy, theirs: CampaignCopy) -> list[SubjectComparison]:
    """Compare every subject that their copy carries."""
    subjects = [each for each in merge_units.subjects_of(theirs.campaign) if theirs.carries(each)]
    if not theirs.left_out:
        others = set(merge_units.sheets_of(mine.campaign)) | set(theirs.versions)
        subjects += sorted(others - set(subjects))
    compared = [SubjectComparison(subject, mine, theirs) for subject in subjects]
    # Deleting a fighter changes the fight, so if the deletion is in question then so is the fight.
    found = _differences_in(compared)
    in_doubt = {d.subject.partition("/")[2] for d in found if d.unit == EXISTS and not d.automatic}
    if in_doubt & (set(mine.campaign["fighters"]) | set(theirs.campaign["fighters"])):
        for difference in found:
            if difference.key == "fight/fight":
                difference.automatic = None
    return compared


def _differences_in(compared: list[SubjectComparison]) -> list[Comparison]:
    return [each for subject in compared for each in subject.comparisons if each.is_difference()]


def differences(mine: CampaignCopy, theirs: CampaignCopy) -> list[Comparison]:
    return _differences_in(compare(mine, theirs))
