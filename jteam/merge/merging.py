"""Two copies of one campaign: how they differ, and the one that takes from both."""

from jteam.hints import Callable, Literal
from jteam.merge import merge_units as subjects
from jteam.merge import rebuilding
from jteam.merge import versions as stamps
from jteam.merge.campaign_copy import CampaignCopy
from jteam.merge.merge_units import ON_SHOW, Values, fingerprint
from jteam.merge.versions import HERE, Author, Clock, clock_of, whole_clock
from jteam.play import gear_targets, party
from jteam.play.records import Campaign, free_id, without
from jteam.storage import document

Pick = Literal["mine", "theirs", "both"]
PICKS: tuple[Pick, ...] = ("mine", "theirs", "both")


class Difference:
    """One field, or `HERE` for a sheet that only one side has.

    `newer` is the side that changed it, or None if both did or the copies cannot tell.
    """

    def __init__(self, subject: str, field: str, mine: Clock, theirs: Clock) -> None:
        self.subject, self.field, self.key = subject, field, f"{subject}/{field}"
        self.clock = stamps.joined(mine, theirs)
        ahead, behind = stamps.covers(mine, theirs), stamps.covers(theirs, mine)
        self.newer: Pick | None = None if ahead == behind else "mine" if ahead else "theirs"
        self.deletes = False
        """Whether taking their side would delete a sheet of mine."""
        self.later: Pick = "mine" if _last(mine) > _last(theirs) else "theirs"
        """The side that was changed last, going by the devices' own times."""


def _last(clock: Clock) -> int:
    return max([0] + list(clock.values()))


class _Subject:
    """One subject, as the two copies have it."""

    def __init__(self, name: str, mine: CampaignCopy, theirs: CampaignCopy) -> None:
        self.name, self._carries = name, theirs.carries
        self.ours, self.our_stamps = subjects.values(mine.campaign, name), mine.stamps.get(name, {})
        self.others = subjects.values(theirs.campaign, name)
        self.other_stamps = theirs.stamps.get(name, {})

    def _fields(self) -> list[str]:
        named = set(self.ours) | set(self.others) | set(self.our_stamps) | set(self.other_stamps)
        return [field for field in sorted(named) if field != ON_SHOW and self._carries(field)]

    def _clocks(self, field: str) -> tuple[Clock, Clock]:
        ours = clock_of(self.our_stamps, field, self.ours)
        return ours, clock_of(self.other_stamps, field, self.others)

    def _whole_clocks(self) -> tuple[Clock, Clock]:
        return whole_clock(self.our_stamps, self.ours), whole_clock(self.other_stamps, self.others)

    def differences(self) -> list[Difference]:
        if bool(self.ours) != bool(self.others):
            found = Difference(self.name, HERE, *self._whole_clocks())
            found.deletes = bool(self.ours)
            return [found]
        return [
            Difference(self.name, field, *self._clocks(field))
            for field in self._fields()
            if self.ours.get(field) != self.others.get(field)
            and fingerprint(self.ours.get(field)) != fingerprint(self.others.get(field))
        ]

    def merged(self, picks: list[tuple[Difference, Pick]], author: Author) -> tuple[Values, Values]:
        """Its values and its stamps. A pick against the newer side counts as a change."""
        clocks = {
            each.field: each.clock if pick == each.newer else stamps.ticked(each.clock, author)
            for each, pick in picks
        }
        if not self.ours and not self.others:
            return {}, {HERE: stamps.written(stamps.joined(*self._whole_clocks()))}
        if HERE in clocks:
            return self._whole(picks[0][1], clocks[HERE])
        values = self._with_newest_on_show()
        for each, pick in picks:
            if pick == "theirs":
                values[each.field] = self.others.get(each.field)
        for field in self._fields():
            if self.our_stamps.get(field) != self.other_stamps.get(field):
                clocks.setdefault(field, stamps.joined(*self._clocks(field)))
        present = {field: value for field, value in values.items() if value is not None}
        return present, self.our_stamps | {f: stamps.written(clock) for f, clock in clocks.items()}

    def _whole(self, pick: Pick, clock: Clock) -> tuple[Values, Values]:
        taken = pick == "theirs"
        values, own = (self.others, self.other_stamps) if taken else (self.ours, self.our_stamps)
        if not (self.other_stamps if self.ours else self.our_stamps) and (values or not taken):
            return values, own  # one side has never had this sheet, and nobody deletes it
        return values, (own if values else {}) | {HERE: stamps.written(clock)}

    def _with_newest_on_show(self) -> Values:
        def age(values: Values) -> tuple[str, str]:
            shown = values.get(ON_SHOW) or {"when": ""}
            return (shown[-1] if isinstance(shown, list) else shown)["when"], fingerprint(shown)

        if self._carries(ON_SHOW) and age(self.others) > age(self.ours):
            return self.ours | {ON_SHOW: self.others.get(ON_SHOW)}
        return dict(self.ours)


def _compared(mine: CampaignCopy, theirs: CampaignCopy) -> list[tuple[_Subject, list[Difference]]]:
    named = [name for name in subjects.listed(theirs.campaign) if theirs.carries(name)]
    if not theirs.left_out:
        deleted = sorted([name for name in theirs.stamps if name.partition("/")[2]])
        named += sorted(set(subjects.listed(mine.campaign) + deleted) - set(named))
    compared = [(each, each.differences()) for each in [_Subject(n, mine, theirs) for n in named]]
    # Deleting a fighter changes the fight, so if the one is in question then so is the other.
    every = [each for _, found in compared for each in found]
    doubted = {
        each.subject.partition("/")[2] for each in every if each.field == HERE and not each.newer
    }
    if doubted & (set(mine.campaign["fighters"]) | set(theirs.campaign["fighters"])):
        for each in every:
            each.newer = None if each.field == "fight" else each.newer
    return compared


def differences(mine: CampaignCopy, theirs: CampaignCopy) -> list[Difference]:
    return [each for _, found in _compared(mine, theirs) for each in found]


def merged(
    mine: CampaignCopy, theirs: CampaignCopy, pick: Callable[[Difference], Pick], author: Author
) -> CampaignCopy:
    """My copy with what `pick` takes from theirs. "both" adds their sheet beside mine."""
    campaign, marks = mine.campaign, dict(mine.stamps)
    for subject, found in _compared(mine, theirs):
        picks = [(each, pick(each)) for each in found]
        values, own = subject.merged(picks, author)
        if values != subject.ours:
            campaign = rebuilding.with_values(campaign, subject.name, values)
        if own:
            marks[subject.name] = own
        if "both" in [picked for _, picked in picks]:
            campaign = with_second_sheet(campaign, subject.name, subject.others, author)
    mended = gear_targets.after_merge(_mended(campaign), mine.campaign, theirs.campaign)
    return CampaignCopy(mine.id, mended, stamps.after_change(marks, campaign, mended, author))


def of_tabs(copies: list[CampaignCopy], author: Author) -> CampaignCopy:
    """Merge what tabs of one device wrote. Nobody is there to ask, so the later change wins.

    If together they would be past a limit, it is the last of them.
    """
    whole = copies[0]
    for copy in copies[1:]:
        whole = merged(whole, copy, lambda each: each.newer or each.later, author)
    try:
        document.check(whole.campaign)
    except ValueError:
        return copies[-1]
    return whole


def overwrites(whole: CampaignCopy, part: CampaignCopy, earlier: Campaign | None) -> bool:
    """Whether a merge lacks a change that `part` has made since an `earlier` state, if known."""
    for each in differences(whole, part):
        if earlier is None:
            return True
        now, then = [subjects.values(state, each.subject) for state in (part.campaign, earlier)]
        if now != then if each.field == HERE else now.get(each.field) != then.get(each.field):
            return True
    return False


def with_second_sheet(campaign: Campaign, subject: str, values: Values, author: Author) -> Campaign:
    """Add a sheet under an id of its own. What the first one owes stays with the first."""
    key = free_id(f"{subject} {author}", campaign["characters"], campaign["crew"])
    dues = [field for field in values if field.startswith(("owed/", "choice/"))]
    name = subject.partition("/")[0] + "/" + key
    return rebuilding.with_values(campaign, name, without(values, ON_SHOW, *dues))


def _mended(campaign: Campaign) -> Campaign:
    """Without what one side's changes leave the other's records pointing at."""
    for key, fighter in campaign["fighters"].items():
        if "name" not in fighter and key not in campaign["characters"]:
            campaign = party.out_of_fight(campaign, key)
    gone = [key for key, member in campaign["crew"].items() if member["gone"]]
    owed = {key: due for key, due in campaign["owed"].items() if due["member"] not in gone}
    choices = {key: due for key, due in campaign["choices"].items() if due["member"] not in gone}
    return campaign | {"owed": owed, "choices": choices}
