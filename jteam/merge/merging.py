"""Merges two copies of a campaign. The caller says how to settle each difference."""

from jteam import spacecrew
from jteam.merge import campaign_differences, change_tracking, mergeable_parts
from jteam.merge.campaign_differences import Answer, Comparison, PartComparison
from jteam.merge.change_tracking import Author
from jteam.merge.mergeable_parts import EXISTS, LATEST, FieldValues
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
    merged_histories = dict(mine.versions)
    all_answers: list[tuple[Comparison, Answer]] = []
    for compared in campaign_differences.compare(mine, theirs):
        answers: list[tuple[Comparison, Answer]] = [
            (comparison, answer_for(comparison) if comparison.is_difference() else "mine")
            for comparison in compared.comparisons
        ]
        if compared.my_values and compared.their_values:
            values, field_histories = _apply_answers(
                compared.my_values, compared.my_histories, answers, author
            )
            if theirs.carries(LATEST):
                values = _with_newer_rolls(values, compared.their_values)
        else:
            values, field_histories = _keep_or_delete(compared, answers, author)
        if values != compared.my_values:
            campaign = mergeable_parts.with_part(campaign, compared.part, values)
        if field_histories:
            merged_histories[compared.part] = field_histories
        all_answers += answers
    for key, member in theirs.campaign["crew"].items():
        if "others_aboard" in member and key in campaign["crew"]:
            campaign = crew.with_others_aboard(campaign, key, member["others_aboard"])
    repaired = _repair(campaign, all_answers, mine.campaign, theirs.campaign)
    merged_histories = change_tracking.after_play(
        merged_histories, campaign, repaired, author.for_merge_edits()
    )
    return CampaignCopy(mine.id, repaired, merged_histories)


def _repair(
    merged: Campaign, answers: list[tuple[Comparison, Answer]], mine: Campaign, theirs: Campaign
) -> Campaign:
    """Return a newly merged campaign with its contradictions fixed.

    For example, a deleted character is taken out of the fight. If harm from the two copies adds up
    to fill a crew member's track, a Suffering roll becomes due.
    """
    for comparison, answer in answers:
        chosen = mine if answer == "mine" else theirs
        merged = _with_suffering_rolls_updated(merged, comparison, answer, chosen)
    return rename_custom_move.after_merge(_without_orphaned_records(merged), mine, theirs)


def _apply_answers(
    values: FieldValues,
    field_histories: dict[str, str],
    answers: list[tuple[Comparison, Answer]],
    author: Author,
) -> tuple[FieldValues, dict[str, str]]:
    """Settle the differences in one part of a campaign, such as a character sheet.

    Each of the `answers` says which value to keep for one field, such as "wounds". Return updated
    copies of `values` and `field_histories`.
    """
    values = dict(values)
    field_histories = dict(field_histories)
    for comparison, answer in answers:
        values[comparison.field] = comparison.value_for(answer)
        field_histories[comparison.field] = change_tracking.as_text(
            comparison.history_for(answer, author)
        )
    return {field: value for field, value in values.items() if value is not None}, field_histories


def _keep_or_delete(
    compared: PartComparison, answers: list[tuple[Comparison, Answer]], author: Author
) -> tuple[FieldValues, dict[str, str]]:
    """Merge a sheet that one of the two campaigns has deleted, or has never had.

    The first item of `answers` says whether to keep the sheet. If both campaigns once had it, the
    other items settle the fields that they edited differently.

    Return ({field: value}, {field: edit history}). A deleted sheet has no values.
    """
    mine = compared.my_histories
    theirs = compared.their_histories
    existence, answer = answers[0]
    only_i_ever_had_it = compared.my_values and not theirs
    only_they_ever_had_it = compared.their_values and not mine
    if answer == "mine" and (only_i_ever_had_it or only_they_ever_had_it):
        return compared.my_values, mine
    if only_they_ever_had_it:
        return compared.their_values, theirs
    if answer == "mine" and compared.my_values:
        values = compared.my_values
        field_histories = mine
    elif answer == "theirs" and compared.their_values:
        values, field_histories = _apply_answers(compared.their_values, theirs, answers[1:], author)
    else:
        values = {}
        field_histories = _joined_histories(mine, theirs)
    return values, field_histories | {
        EXISTS: change_tracking.as_text(existence.history_for(answer, author))
    }


def _joined_histories(mine: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    """Combine the stored edit histories of two copies of a sheet, field by field."""
    joined = {}
    for field in set(mine) | set(theirs):
        my_history = change_tracking.parse(mine.get(field, ""))
        their_history = change_tracking.parse(theirs.get(field, ""))
        joined[field] = change_tracking.as_text(change_tracking.joined(my_history, their_history))
    return joined


def _latest_roll_sort_key(values: FieldValues) -> tuple[str, str]:
    """Return a key that sorts copies of a sheet or ship by the time of their last roll."""
    rolls = values.get(LATEST) or {"when": ""}
    last = rolls[-1] if isinstance(rolls, list) else rolls
    return last["when"], change_tracking.fingerprint(rolls)  # the hash breaks a tie


def _with_newer_rolls(my_values: FieldValues, their_values: FieldValues) -> FieldValues:
    """Return `my_values`, taking the last dice rolls from `their_values` if those are newer."""
    their_rolls = their_values.get(LATEST)
    if not their_rolls or their_rolls == my_values.get(LATEST):
        return my_values
    if _latest_roll_sort_key(their_values) > _latest_roll_sort_key(my_values):
        return my_values | {LATEST: their_rolls}
    return my_values


def sum_owes_roll(comparison: Comparison, campaign: Campaign) -> bool:
    """Return whether adding up two devices' changes to a track calls for a Suffering roll.

    For example, each device gave a crew member some harm, and only the total fills the track.
    """
    if comparison.field not in TRACKS:
        return False
    amounts = comparison.measure.amounts
    highest = max(amounts(comparison.mine.value) + amounts(comparison.theirs.value))
    gain = amounts(comparison.value_for("sum"))[0] - highest
    return spacecrew.owes_roll(comparison.field, highest, gain, switches.of(campaign))


def _with_suffering_rolls_updated(
    campaign: Campaign, comparison: Comparison, answer: Answer, chosen_copy: Campaign
) -> Campaign:
    """Add or cancel a Suffering roll after a merge changes a track, such as stress.

    A roll may be added when both copies' changes are summed, for example if together they fill the
    track. A roll is cancelled if the track was full in one copy, but the reader chose the lower
    value.
    """
    if comparison.field not in TRACKS:
        return campaign
    track = comparison.field
    key = comparison.part.partition("/")[2]
    if key not in campaign["crew"]:
        return campaign
    level = campaign["crew"][key][track]
    amounts = comparison.measure.amounts
    highest = max(amounts(comparison.mine.value) + amounts(comparison.theirs.value))
    if answer == "sum":
        if sum_owes_roll(comparison, campaign):
            return crew.owe(campaign, key, track).campaign
    elif answer != comparison.automatic and level < spacecrew.THRESHOLDS[track] <= highest:
        # The reader chose a lower score over a full track. Cancel the roll that the full track
        # called for, unless the chosen copy owes that roll too.
        dropped = [
            owed_key
            for owed_key, roll in campaign["owed"].items()
            if (roll["member"], roll["move"]) == (key, SUFFERING[track].name)
            and owed_key not in chosen_copy["owed"]
        ]
        return campaign | {"owed": without(campaign["owed"], *dropped)}
    return campaign


def _without_orphaned_records(campaign: Campaign) -> Campaign:
    """Return the campaign without leftovers from deleted characters and departed crew.

    A deleted character is taken out of the fight. A crew member who has died or left loses any
    unfinished rolls and choices.
    """
    for key, fighter in campaign["fighters"].items():
        if "name" not in fighter and key not in campaign["characters"]:
            campaign = party.out_of_fight(campaign, key)
    # A crew member who has died or left has no rolls to make, and no complications to pick.
    gone = [key for key, member in campaign["crew"].items() if member["gone"]]
    owed = {key: roll for key, roll in campaign["owed"].items() if roll["member"] not in gone}
    choices = {
        key: choice for key, choice in campaign["choices"].items() if choice["member"] not in gone
    }
    return campaign | {"owed": owed, "choices": choices}


def with_sheet_copy(campaign: Campaign, part: str, values: FieldValues, seed: str) -> Campaign:
    """Return the campaign with a copy of someone's sheet added as a new person.

    `part` names the original sheet, such as "crew/ID", and `values` holds its fields. The copy's id
    is made from `seed`. The copy has no recent rolls and no unfinished tasks, such as complications
    to pick.
    """
    key = free_id(seed, campaign["characters"], campaign["crew"])
    owed = [field for field in values if field.startswith(("owed/", "choice/", "for_mc/"))]
    new_part = part.partition("/")[0] + "/" + key
    return mergeable_parts.with_part(campaign, new_part, without(values, LATEST, *owed))


def _answer_between_tabs(difference: Comparison) -> Answer:
    if difference.field == EXISTS and not difference.automatic:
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
        now = mergeable_parts.values_of(copy.campaign, difference.part)
        then = mergeable_parts.values_of(earlier, difference.part)
        field = difference.field
        if now.get(field) != then.get(field) or (field == EXISTS and now != then):
            return True
    return False
