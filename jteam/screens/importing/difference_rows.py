"""Turning each difference between two copies of a campaign into a row of the import's preview."""

from jteam.immutable_value import Value
from jteam.janus.modifier_and_wound_wording import disabled_by
from jteam.merge import mergeable_parts, merging, numeric_changes
from jteam.merge.campaign_differences import Comparison
from jteam.merge.mergeable_parts import EXISTS
from jteam.play import effects_awaiting_referee
from jteam.play.records import Campaign
from jteam.screens.importing.describe_imported_values import FOR_MC_PREFIX, describe, sheet_name
from jteam.typing_compat import Sequence

_LETTERS_TOO_MANY_FOR_BUTTONS = 16
_MINE_OR_THEIRS = (("mine", "Keep mine"), ("theirs", "Take theirs"))
_DISABLING_EFFECTS = {
    "dead": ", which kills {}",
    "incapacitated": ", which incapacitates {}",
    "unconscious": ", which leaves {} unconscious",
}


class Row(Value):
    """A row of an import's preview, describing one difference from this device's campaign.

    `line` is the row's text, or "" to hide the row. `options` lists ways to settle the difference,
    such as ("mine", "Keep mine: 3"). `automatic` is the answer to use without asking, such as
    "mine", or "" if the reader must choose.
    """

    def __init__(
        self, key: str, line: str, options: Sequence[tuple[str, str]], automatic: str | None = None
    ) -> None:
        self.key = key
        self.line = line
        self.options = list(options)
        self.automatic = automatic or ""

    def offers(self, answer: str) -> bool:
        return answer in dict(self.options)


def row_for(difference: Comparison, mine: Campaign, theirs: Campaign) -> Row:
    """Describe a difference between the campaign that is here and the one being imported."""
    if difference.field == EXISTS:
        return _row_for_missing_sheet(difference, mine, theirs)
    if difference.field.startswith(FOR_MC_PREFIX):
        return _row_for_effects_left_for_mc(difference, theirs)
    if difference.field.startswith("deleted_note/"):
        return _row_for_deleted_note(difference)
    if difference.can_be_added():
        return _row_for_counts(difference, (mine, theirs))
    return _row_for_values(difference, (mine, theirs))


def _row_for_values(difference: Comparison, copies: Sequence[Campaign]) -> Row:
    """Return a row that shows this device's value and the imported one, and lets either be kept."""
    values = [difference.mine.value, difference.theirs.value]
    label, (mine, theirs) = describe(difference.part, difference.field, values, copies)
    if mine == theirs:
        theirs += " with other details"
    if difference.automatic == "theirs":
        line = f"{label} {mine} → {theirs}"
    else:
        line = f"{label} {mine} here, {theirs} in the import"
    if len(mine + theirs) >= _LETTERS_TOO_MANY_FOR_BUTTONS or "none" in (mine, theirs):
        return Row(difference.key, line, _MINE_OR_THEIRS, difference.automatic)
    options = [("mine", "Keep mine: " + mine), ("theirs", "Take theirs: " + theirs)]
    return Row(difference.key, line, options, difference.automatic)


def _row_for_counts(difference: Comparison, copies: Sequence[Campaign]) -> Row:
    """Return a row for a number, such as wounds, that differs between this device and the import.

    The row says what the number was and how each device changed it, and offers to apply both
    changes.
    """
    measure = difference.measure
    start = difference.starting_amounts()
    my_value = difference.mine.value
    their_value = difference.theirs.value
    summed_value = difference.value_for("sum")
    # If a skill has been renamed, its starting value takes the name from the copy that kept it.
    was_renamed_here = numeric_changes.changes_non_numbers(difference.mine.change)
    starting_value = measure.with_amounts(their_value if was_renamed_here else my_value, start)

    values = [my_value, their_value, summed_value, starting_value]
    label, texts = describe(difference.part, difference.field, values, copies)
    mine, theirs, summed, started = texts
    done_here = _change_in_words(difference.field, start, measure.amounts(my_value))
    done_there = _change_in_words(difference.field, start, measure.amounts(their_value))
    line = (
        f"{label} started at {started}. This device {done_here}, and the other device {done_there}."
    )
    if measure.amounts(summed_value) != difference.summed_amounts():
        summed += " (the limit)"
    options = [
        ("mine", "Keep mine: " + mine),
        ("theirs", "Take theirs: " + theirs),
        ("sum", "Add both: " + summed + _warning_for_add_both(difference, copies)),
    ]
    return Row(difference.key, line, options)


def _change_in_words(field: str, before: list[int], after: list[int]) -> str:
    """Describe how one device changed a number such as wounds, as in "added 2" or "took off 1".

    `field` names the number. `before` and `after` are lists, because "fatigue" has both a
    short-term and a long-term number.
    """
    suffixes = [" short-term", " long-term"] if field == "fatigue" else [""]
    phrases = []
    for suffix, old, new in zip(suffixes, before, after):
        if new > old:
            phrases.append(f"added {new - old:,}{suffix}")
        elif new < old:
            phrases.append(f"took off {old - new:,}{suffix}")
    return " and ".join(phrases) or "only renamed it"


def _warning_for_add_both(difference: Comparison, copies: Sequence[Campaign]) -> str:
    """Return a warning for an import's "Add both" button, or "" if none is needed.

    The button applies both devices' changes to a number, such as wounds. The warning says if this
    would put a character out of action or call for a Suffering roll. It continues a sentence, as in
    ", which kills Mara".
    """
    part = difference.part
    with_sheet = [campaign for campaign in copies if mergeable_parts.values_of(campaign, part)]
    if merging.sum_owes_roll(difference, copies[0]):
        key = part.partition("/")[2]
        if any(campaign["crew"][key]["gone"] for campaign in with_sheet):
            return ""
        return f", and {sheet_name(part, with_sheet[0])} will owe a Suffering roll"
    if difference.field not in ("wounds", "fatigue"):
        return ""
    total = sum(difference.measure.amounts(difference.value_for("sum")))
    condition = disabled_by(total, 0) if difference.field == "wounds" else disabled_by(0, total)
    if not condition:
        return ""
    return _DISABLING_EFFECTS[condition].format(sheet_name(part, with_sheet[0]))


def _row_for_effects_left_for_mc(difference: Comparison, theirs: Campaign) -> Row:
    """Return an import preview row for an effect that a player's move left for the MC.

    A player's phone stores neither the ship nor the other crew members, so the MC must apply any
    effect on them. The row only informs, and has no options to pick.
    """
    key = difference.part.partition("/")[2]
    thing = difference.field.partition("/")[2]
    added = sum(numeric_changes.counts_in(difference.theirs.change))
    line = ""
    if thing in effects_awaiting_referee.THINGS:
        if added > 0:
            line = "For the MC to settle: " + effects_awaiting_referee.described(
                theirs, key, thing, added
            )
        elif added < 0 and difference.summed_amounts()[0] < 0:
            # The player undid the move after the MC had applied its effect.
            taken_back = effects_awaiting_referee.described(theirs, key, thing, -added)
            line = f"Taken back after it was settled, so correct the sheets by hand: {taken_back}"
    return Row(difference.key, line, [], difference.automatic or "theirs")


def _row_for_missing_sheet(difference: Comparison, mine: Campaign, theirs: Campaign) -> Row:
    """Return a row for a character sheet that is only on this device, or only in the import.

    The row says why, and lets the reader choose whether the merged campaign has the sheet.
    """
    automatic = difference.automatic or ""
    if difference.mine.value:
        name = sheet_name(difference.part, mine)
        reasons = {"mine": "only here", "theirs": "deleted in the import"}
        reason = reasons.get(automatic, "changed here, deleted in the import")
        options = [("mine", "Keep the sheet"), ("theirs", "Delete it")]
    else:
        name = sheet_name(difference.part, theirs)
        was_here_before = bool(difference.mine.history)
        reasons = {
            "mine": "deleted or moved here",
            "theirs": "brought back" if was_here_before else "a new sheet",
        }
        reason = reasons.get(automatic, "deleted here, changed in the import")
        options = [("mine", "Leave it out"), ("theirs", "Add the sheet")]
    return Row(difference.key, f"{name}: {reason}", options, automatic)


def _row_for_deleted_note(difference: Comparison) -> Row:
    if difference.mine.value:
        line = "A note was deleted from the log here, but not on the other device."
        return Row(difference.key, line, _MINE_OR_THEIRS, difference.automatic)
    if difference.automatic == "theirs":
        line = "A note will be deleted from the log, as it was on the other device."
    else:
        line = "A note was deleted from the log on the other device, but not here."
    options = [("mine", "Keep the note"), ("theirs", "Delete the note")]
    return Row(difference.key, line, options, difference.automatic)
