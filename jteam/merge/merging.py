"""Merges two copies of a campaign. The caller says how to settle each difference."""

from jteam import spacecrew
from jteam.merge import campaign_differences, change_tracking, mergeable_parts
from jteam.merge.campaign_differences import Answer, Comparison, SubjectComparison
from jteam.merge.change_tracking import Author
from jteam.merge.mergeable_parts import EXISTS, LATEST, Units
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import crew, party, rename_custom_move, switches
from jteam.play.records import Campaign, free_id, without
from jteam.spacecrew.moves import SUFFERING
from jteam.spacecrew.suffering import TRACKS
from jteam.typing_compat import Callable


def merge(
    mine: CampaignCopy,
    theirs: CampaignCopy,
    answer_for: Callable[[Comparison], Answer],
    author: Author,
) -> CampaignCopy:
    """Return my copy merged with theirs. `answer_for` says how to settle each difference."""
    campaign = mine.campaign
    merged_versions = dict(mine.versions)
    all_answers: list[tuple[Comparison, Answer]] = []
    for compared in campaign_differences.compare(mine, theirs):
        answers: list[tuple[Comparison, Answer]] = [
            (comparison, answer_for(comparison) if comparison.is_difference() else "mine")
            for comparison in compared.comparisons
        ]
        if compared.my_units and compared.their_units:
            units, unit_versions = _apply_answers(
                compared.my_units, compared.my_versions, answers, author
            )
            if theirs.carries(LATEST):
                units = _with_newer_rolls(units, compared.their_units)
        else:
            units, unit_versions = _keep_or_delete(compared, answers, author)
        if units != compared.my_units:
            campaign = mergeable_parts.with_units(campaign, compared.subject, units)
        if unit_versions:
            merged_versions[compared.subject] = unit_versions
        all_answers += answers
    for key, member in theirs.campaign["crew"].items():
        if "others_aboard" in member and key in campaign["crew"]:
            campaign = crew.with_others_aboard(campaign, key, member["others_aboard"])
    repaired = _repair(campaign, all_answers, mine.campaign, theirs.campaign)
    merged_versions = change_tracking.after_play(
        merged_versions, campaign, repaired, author.for_merge_edits()
    )
    return CampaignCopy(mine.id, repaired, merged_versions)


def _repair(
    merged: Campaign, answers: list[tuple[Comparison, Answer]], mine: Campaign, theirs: Campaign
) -> Campaign:
    """Fix any contradictions in a campaign that has just been merged, and return the campaign.

    For example, a deleted character is taken out of the fight. A crew member is made to owe a
    Suffering roll if their combined harm reaches the threshold.
    """
    for comparison, answer in answers:
        chosen = mine if answer == "mine" else theirs
        merged = _with_rolls_owed(merged, comparison, answer, chosen)
    return rename_custom_move.after_merge(_without_orphaned_records(merged), mine, theirs)


def _apply_answers(
    units: Units,
    unit_versions: dict[str, str],
    answers: list[tuple[Comparison, Answer]],
    author: Author,
) -> tuple[Units, dict[str, str]]:
    """Choose the merged value of each field, such as wounds, that `answers` covers.

    Each answer is "mine" (keep this device's value), "theirs" (take the other copy's value) or
    "sum" (apply the changes from both copies).

    Return updated copies of `units` and `unit_versions`. `units` maps each field's name to its
    value. `unit_versions` maps the name to a record of which devices changed that value.
    """
    units = dict(units)
    unit_versions = dict(unit_versions)
    for comparison, answer in answers:
        units[comparison.unit] = comparison.value_for(answer)
        unit_versions[comparison.unit] = change_tracking.as_text(
            comparison.version_for(answer, author)
        )
    return {unit: value for unit, value in units.items() if value is not None}, unit_versions


def _keep_or_delete(
    compared: SubjectComparison, answers: list[tuple[Comparison, Answer]], author: Author
) -> tuple[Units, dict[str, str]]:
    """Keep or delete a sheet that is missing from one or both campaigns in a merge.

    Each item of `answers` is a comparison of the two campaigns, paired with the winner ("mine" or
    "theirs"). The first item decides whether the sheet exists. The rest decide its fields.

    Return (the sheet's values, who changed each value), as two dicts keyed by field name. A deleted
    sheet has no values.
    """
    mine = compared.my_versions
    theirs = compared.their_versions
    existence, answer = answers[0]
    only_i_ever_had_it = compared.my_units and not theirs
    only_they_ever_had_it = compared.their_units and not mine
    if answer == "mine" and (only_i_ever_had_it or only_they_ever_had_it):
        return compared.my_units, mine
    if only_they_ever_had_it:
        return compared.their_units, theirs
    if answer == "mine" and compared.my_units:
        units = compared.my_units
        unit_versions = mine
    elif answer == "theirs" and compared.their_units:
        units, unit_versions = _apply_answers(compared.their_units, theirs, answers[1:], author)
    else:
        units = {}
        unit_versions = _joined_versions(mine, theirs)
    return units, unit_versions | {
        EXISTS: change_tracking.as_text(existence.version_for(answer, author))
    }


def _joined_versions(mine: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    """Combine the edit histories of two copies of a character sheet.

    An edit history is text that records which devices changed a field. Both arguments and the
    result map a field's name, such as "wounds", to its history.
    """
    joined = {}
    for unit in set(mine) | set(theirs):
        my_version = change_tracking.parse(mine.get(unit, ""))
        their_version = change_tracking.parse(theirs.get(unit, ""))
        joined[unit] = change_tracking.as_text(change_tracking.joined(my_version, their_version))
    return joined


def _time_of_last_roll(saved_values: Units) -> tuple[str, str]:
    """Return a sort key for deciding which copy of a sheet or ship has the newer rolls.

    The key is (time of the last roll, hash of the recent rolls). The hash decides between two
    copies whose times are equal.
    """
    rolls = saved_values.get(LATEST) or {"when": ""}
    last = rolls[-1] if isinstance(rolls, list) else rolls
    return last["when"], change_tracking.fingerprint(rolls)


def _with_newer_rolls(my_values: Units, their_values: Units) -> Units:
    """Return my values for a sheet or ship, with the newer of two copies' latest rolls.

    A sheet or ship stores its latest dice rolls so that the screens can show them. Only those rolls
    are ever taken from `their_values`.
    """
    their_rolls = their_values.get(LATEST)
    if not their_rolls or their_rolls == my_values.get(LATEST):
        return my_values
    if _time_of_last_roll(their_values) > _time_of_last_roll(my_values):
        return my_values | {LATEST: their_rolls}
    return my_values


def sum_owes_roll(comparison: Comparison, campaign: Campaign) -> bool:
    """Return whether adding up two devices' changes would call for a Suffering roll.

    For example, each device added some harm to the same crew member. Neither change fills the harm
    track alone, but together they do.
    """
    if comparison.unit not in TRACKS:
        return False
    amounts = comparison.measure.amounts
    highest = max(amounts(comparison.mine.value) + amounts(comparison.theirs.value))
    gain = amounts(comparison.value_for("sum"))[0] - highest
    return spacecrew.owes_roll(comparison.unit, highest, gain, switches.of(campaign))


def _with_rolls_owed(
    campaign: Campaign, comparison: Comparison, answer: Answer, chosen_copy: Campaign
) -> Campaign:
    """Return the merged campaign, with a crew member's Suffering rolls brought up to date.

    A crew member owes a Suffering roll when a track, such as harm, is full. Merging two copies of
    the campaign can add or cancel that roll:

    - Each copy added some harm, and only their sum fills the track. A roll is added.
    - One copy's track is full, but the reader overrules the automatic choice and keeps the other
      copy's lower score. The roll is cancelled.

    `chosen_copy` is the copy whose score was kept. A roll that is also owed in `chosen_copy` is
    never cancelled.
    """
    if comparison.unit not in TRACKS:
        return campaign
    track = comparison.unit
    key = comparison.subject.partition("/")[2]
    if key not in campaign["crew"]:
        return campaign
    level = campaign["crew"][key][track]
    amounts = comparison.measure.amounts
    highest = max(amounts(comparison.mine.value) + amounts(comparison.theirs.value))
    if answer == "sum":
        if sum_owes_roll(comparison, campaign):
            return crew.owe(campaign, key, track).campaign
    elif answer != comparison.automatic and level < spacecrew.THRESHOLDS[track] <= highest:
        dropped = [
            owed_key
            for owed_key, roll in campaign["owed"].items()
            if (roll["member"], roll["move"]) == (key, SUFFERING[track].name)
            and owed_key not in chosen_copy["owed"]
        ]
        return campaign | {"owed": without(campaign["owed"], *dropped)}
    return campaign


def _without_orphaned_records(campaign: Campaign) -> Campaign:
    """Return the campaign without the records that still refer to people who have gone.

    A deleted character is taken out of the fight. If a crew member has died or left, drop any rolls
    that they had still to make and any complications that they had still to pick.
    """
    for key, fighter in campaign["fighters"].items():
        if "name" not in fighter and key not in campaign["characters"]:
            campaign = party.out_of_fight(campaign, key)
    gone = [key for key, member in campaign["crew"].items() if member["gone"]]
    owed = {key: roll for key, roll in campaign["owed"].items() if roll["member"] not in gone}
    choices = {
        key: choice for key, choice in campaign["choices"].items() if choice["member"] not in gone
    }
    return campaign | {"owed": owed, "choices": choices}


def with_sheet_copy(campaign: Campaign, subject: str, units: Units, seed: str) -> Campaign:
    """Return the campaign with a copy of someone's sheet added as a new person.

    `subject` identifies the original sheet, such as "crew/ID", and `units` holds the sheet's
    fields. The copy gets a new id, which is made from `seed`.

    The original's recent rolls are not copied. Nor is anything unfinished: rolls still to make,
    complications still to pick, or effects that the referee has yet to apply.
    """
    key = free_id(seed, campaign["characters"], campaign["crew"])
    owed = [unit for unit in units if unit.startswith(("owed/", "choice/", "for_mc/"))]
    new_subject = subject.partition("/")[0] + "/" + key
    return mergeable_parts.with_units(campaign, new_subject, without(units, LATEST, *owed))


def _answer_between_tabs(difference: Comparison) -> Answer:
    if difference.unit == EXISTS and not difference.automatic:
        return "mine" if difference.mine.value else "theirs"  # a sheet that was edited is kept
    return difference.automatic or difference.later_side()


def merge_tabs(copies: list[CampaignCopy], author: Author) -> CampaignCopy:
    """Merge the copies of a campaign that several browser tabs saved at the same time.

    The reader is never asked to choose. Where two edits conflict, the later edit wins, except that
    a sheet which one tab deleted and another tab edited is kept.
    """
    merged = copies[0]
    for copy in copies[1:]:
        merged = merge(merged, copy, _answer_between_tabs, author)
    return merged


def loses_a_change(merged: CampaignCopy, copy: CampaignCopy, earlier: Campaign | None) -> bool:
    """Return whether the `merged` campaign lacks an edit that was made in `copy`.

    Edits are found by comparing `copy` with `earlier`, the campaign before them. If `earlier` is
    None, any difference between `merged` and `copy` counts as a lost edit.
    """
    for difference in campaign_differences.differences(merged, copy):
        if earlier is None:
            return True
        now = mergeable_parts.units_of(copy.campaign, difference.subject)
        then = mergeable_parts.units_of(earlier, difference.subject)
        unit = difference.unit
        if now.get(unit) != then.get(unit) or (unit == EXISTS and now != then):
            return True
    return False
