"""Making one copy of a campaign from two, given an answer for each difference."""

from jteam import spacecrew
from jteam.hints import Callable
from jteam.merge import comparing, merge_units, versions
from jteam.merge.campaign_copy import CampaignCopy
from jteam.merge.comparing import Answer, Comparison, SubjectComparison
from jteam.merge.merge_units import EXISTS, LATEST, Units
from jteam.merge.versions import Author
from jteam.play import crew, move_modifiers, party, switches
from jteam.play.records import Campaign, free_id, without
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.suffering import TRACKS


def merge(
    mine: CampaignCopy,
    theirs: CampaignCopy,
    answer_for: Callable[[Comparison], Answer],
    author: Author,
) -> CampaignCopy:
    """Return my copy with what the answers take from theirs."""
    campaign, merged_versions = mine.campaign, dict(mine.versions)
    answered: list[tuple[Comparison, Answer]] = []
    for compared in comparing.compare(mine, theirs):
        answers: list[tuple[Comparison, Answer]] = [
            (each, answer_for(each) if each.is_difference() else "mine")
            for each in compared.comparisons
        ]
        if compared.my_units and compared.their_units:
            units, own_versions = _answered(
                compared.my_units, compared.my_versions, answers, author
            )
            if theirs.carries(LATEST):
                units = _with_newer_rolls(units, compared.their_units)
        else:
            units, own_versions = _keep_or_delete(compared, answers, author)
        if units != compared.my_units:
            campaign = merge_units.with_units(campaign, compared.subject, units)
        if own_versions:
            merged_versions[compared.subject] = own_versions
        answered += answers
    settled = campaign
    for comparison, answer in answered:
        settled = _with_rolls_owed(settled, comparison, answer, (mine.campaign, theirs.campaign))
    settled = move_modifiers.after_merge(
        _without_loose_ends(settled), mine.campaign, theirs.campaign
    )
    merged_versions = versions.after_play(merged_versions, campaign, settled, author.deciding())
    return CampaignCopy(mine.id, settled, merged_versions)


def _answered(
    units: Units,
    own_versions: dict[str, str],
    answers: list[tuple[Comparison, Answer]],
    author: Author,
) -> tuple[Units, dict[str, str]]:
    """Return a subject's units and their versions, with what each answer has chosen."""
    units, own_versions = dict(units), dict(own_versions)
    for comparison, answer in answers:
        units[comparison.unit] = comparison.value_for(answer)
        own_versions[comparison.unit] = versions.as_text(comparison.version_for(answer, author))
    return {unit: value for unit, value in units.items() if value is not None}, own_versions


def _keep_or_delete(
    compared: SubjectComparison, answers: list[tuple[Comparison, Answer]], author: Author
) -> tuple[Units, dict[str, str]]:
    """Return the units and versions of a sheet that is missing from one side or from both."""
    mine, theirs = compared.my_versions, compared.their_versions
    existence, answer = answers[0]
    only_i_ever_had_it = compared.my_units and not theirs
    only_they_ever_had_it = compared.their_units and not mine
    if answer == "mine" and (only_i_ever_had_it or only_they_ever_had_it):
        return compared.my_units, mine
    if only_they_ever_had_it:
        return compared.their_units, theirs
    if answer == "mine" and compared.my_units:
        units, own_versions = compared.my_units, mine
    elif answer == "theirs" and compared.their_units:
        units, own_versions = _answered(compared.their_units, theirs, answers[1:], author)
    else:
        units, own_versions = {}, _all_joined(mine, theirs)
    return units, own_versions | {EXISTS: versions.as_text(existence.version_for(answer, author))}


def _all_joined(mine: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    """Return versions of a sheet's units that have seen all that either side has."""
    joined = {}
    for unit in set(mine) | set(theirs):
        my_version, their_version = [versions.parse(side.get(unit, "")) for side in (mine, theirs)]
        joined[unit] = versions.as_text(versions.joined(my_version, their_version))
    return joined


def _with_newer_rolls(units: Units, their_units: Units) -> Units:
    def age(of: Units) -> tuple[str, str]:
        shown = of.get(LATEST) or {"when": ""}
        last = shown[-1] if isinstance(shown, list) else shown
        return last["when"], versions.fingerprint(shown)

    theirs = their_units.get(LATEST)
    if theirs and theirs != units.get(LATEST) and age(their_units) > age(units):
        return units | {LATEST: theirs}
    return units


def sum_owes_roll(comparison: Comparison, campaign: Campaign) -> bool:
    """Whether adding both changes to a crew member's track calls for a Suffering roll."""
    if comparison.unit not in TRACKS:
        return False
    amounts = comparison.measure.amounts
    highest = max(amounts(comparison.mine.value) + amounts(comparison.theirs.value))
    gain = amounts(comparison.value_for("sum"))[0] - highest
    return spacecrew.owes_roll(comparison.unit, highest, gain, switches.of(campaign))


def _with_rolls_owed(
    campaign: Campaign, comparison: Comparison, answer: Answer, sides: tuple[Campaign, Campaign]
) -> Campaign:
    """Owe a Suffering roll if adding both changes takes a track over its threshold.

    Drop an owed roll if the answer rejected the gain that caused it.
    """
    if comparison.unit not in TRACKS:
        return campaign
    track, key = comparison.unit, comparison.subject.partition("/")[2]
    if key not in campaign["crew"]:
        return campaign
    now = campaign["crew"][key][track]
    amounts = comparison.measure.amounts
    highest = max(amounts(comparison.mine.value) + amounts(comparison.theirs.value))
    if answer == "sum":
        if sum_owes_roll(comparison, campaign):
            return crew.owe(campaign, key, track).campaign
    elif answer != comparison.automatic and now < spacecrew.THRESHOLDS[track] <= highest:
        kept = sides[0] if answer == "mine" else sides[1]
        dropped = [
            owed_key
            for owed_key, due in campaign["owed"].items()
            if (due["member"], due["move"]) == (key, SUFFERING[track].name)
            and owed_key not in kept["owed"]
        ]
        return campaign | {"owed": without(campaign["owed"], *dropped)}
    return campaign


def _without_loose_ends(campaign: Campaign) -> Campaign:
    """Drop the records that point at someone whom the other side has deleted or marked as gone."""
    for key, fighter in campaign["fighters"].items():
        if "name" not in fighter and key not in campaign["characters"]:
            campaign = party.out_of_fight(campaign, key)
    gone = [key for key, member in campaign["crew"].items() if member["gone"]]
    owed = {key: due for key, due in campaign["owed"].items() if due["member"] not in gone}
    choices = {key: due for key, due in campaign["choices"].items() if due["member"] not in gone}
    return campaign | {"owed": owed, "choices": choices}


def with_second_sheet(campaign: Campaign, subject: str, units: Units, seed: str) -> Campaign:
    """Add a sheet as another person, with a new id. What the first person owes stays with them."""
    key = free_id(seed, campaign["characters"], campaign["crew"])
    owed = [unit for unit in units if unit.startswith(("owed/", "choice/", "for_mc/"))]
    new_subject = subject.partition("/")[0] + "/" + key
    return merge_units.with_units(campaign, new_subject, without(units, LATEST, *owed))


def _answer_between_tabs(difference: Comparison) -> Answer:
    if difference.unit == EXISTS and not difference.automatic:
        return "mine" if difference.mine.value else "theirs"  # a sheet that was edited is kept
    return difference.automatic or difference.later_side()


def merge_tabs(copies: list[CampaignCopy], author: Author) -> CampaignCopy:
    """Merge what tabs of one device wrote at once. With nobody to ask, the later change wins."""
    merged = copies[0]
    for copy in copies[1:]:
        merged = merge(merged, copy, _answer_between_tabs, author)
    return merged


def loses_a_change(merged: CampaignCopy, part: CampaignCopy, earlier: Campaign | None) -> bool:
    """Whether a merge lacks a change that `part` made since an `earlier` state (if known)."""
    for difference in comparing.differences(merged, part):
        if earlier is None:
            return True
        now, then = [
            merge_units.units_of(each, difference.subject) for each in (part.campaign, earlier)
        ]
        unit = difference.unit
        if now.get(unit) != then.get(unit) or (unit == EXISTS and now != then):
            return True
    return False
