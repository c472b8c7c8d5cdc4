"""How two copies differ, in the games' own words, and the answers on offer for each difference."""

from jteam import words
from jteam.fields import Choice
from jteam.hints import Any, Sequence
from jteam.janus.wording import disabled_by, fatigue_levels
from jteam.merge import merge_units, merging, net_changes
from jteam.merge.comparing import Comparison
from jteam.merge.merge_units import EXISTS, LATEST
from jteam.play import bonuses, foes, house_rule_kinds, left_for_mc, move_lookup, names
from jteam.play.records import EMPTY, Campaign, in_order
from jteam.play.schema import Keyed, OneOf, Record
from jteam.rulings import RULINGS
from jteam.value import Value

_EXCERPT = 60
_FOR_MC = "for_mc/"
_PARTS_OF_A_FIGHT = 6
_LONGEST_IN_A_BUTTON = 16
_SHIP_LABELS = {"name": "The ship’s name", "state": "The ship", "sessions": "Game sessions"}
_DISABLED = {
    "dead": ", which kills {}",
    "incapacitated": ", which incapacitates {}",
    "unconscious": ", which leaves {} unconscious",
}
_SHEET_LABELS = {"wounds": "wounds", "stats": "stats", "hero": "Hero", "npc": "NPC"}


class Row(Value):
    """One difference as the reader sees it. `automatic` is its answer, or "" if it is a question.

    `options` are each answer on offer, with its label. A row with no `line` is not shown.
    """

    def __init__(
        self, key: str, automatic: str, line: str, options: Sequence[tuple[str, str]]
    ) -> None:
        self.key, self.automatic, self.line, self.options = key, automatic, line, list(options)


def _fight(campaign: Campaign, with_last_rolls: bool) -> str:
    called, parts = names.janus(campaign), []
    paired = [pairing[side] for pairing in campaign["pairings"].values() for side in ("a", "b")]
    for _, pairing in in_order(campaign["pairings"]):
        parts.append(f"{called[pairing['a']]} v {called[pairing['b']]}, round {pairing['round']}")
        if with_last_rolls:
            parts += [roll["title"] for roll in pairing["latest"][-2:]]
    for key, fighter in in_order(campaign["fighters"]):
        if fighter.get("wounds"):
            parts.append(f"{called[key]} has {words.boxes(fighter['wounds'])}")
        elif key not in paired:
            parts.append(called[key] + " waiting")
    if len(parts) > _PARTS_OF_A_FIGHT:
        parts = parts[:_PARTS_OF_A_FIGHT] + ["and more"]
    return "; ".join(parts) or "none"


def _fights(sides: Sequence[Campaign]) -> list[str]:
    """Describe two fights in no more detail than it takes to tell them apart."""
    for with_last_rolls in (False, True):
        mine, theirs = [_fight(campaign, with_last_rolls) for campaign in sides]
        if mine != theirs:
            return [mine, theirs]
    return [mine, theirs + ", with other calls"]


def _excerpt(text: str, start: int, length: int) -> str:
    before, after = "…" if start else "", "…" if len(text) > start + length else ""
    return before + text[start : start + length] + after


def _common_prefix_length(first: str, second: str) -> int:
    """It compares large pieces first, because notes can be long."""
    length, step = 0, 4096
    while step:
        end = length + step
        if end <= len(first) and first[length:end] == second[length:end]:
            length = end
        else:
            step //= 2
    return length


def _excerpts(texts: Sequence[str]) -> list[str]:
    """Quote each text from a little before the first place where they differ."""
    same = 0 if texts[0] == texts[-1] else _common_prefix_length(texts[0], texts[-1])
    start = max(0, same - _EXCERPT // 3)
    return [f"“{_excerpt(text, start, _EXCERPT)}”" if text else "none" for text in texts]


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value or "none")


def _declared(subject: str, field: str, values: Sequence[object]) -> tuple[str, list[str]]:
    """Describe a unit that has no words of its own here, such as one that a fork has added."""
    declared = merge_units.record_for(subject).fields.get(field)
    if not declared or isinstance(declared.shape, (Record, Keyed, OneOf)):
        return field.partition("/")[0], [_plain(value) for value in values]
    kind = declared.shape
    if isinstance(kind, Choice):
        values = [kind.title(value) if value else None for value in values]
    return _SHEET_LABELS.get(field, kind.label.lower()), [_plain(value) for value in values]


def _on_a_sheet(subject: str, unit: str, values: Sequence[Any]) -> tuple[str, list[str]]:
    """Return what a sheet's unit is called, and each of these values of it in words."""
    group, _, part = unit.partition("/")
    if group == "skill":
        if all(values) and len({skill["name"] for skill in values}) == 1:
            return values[0]["name"] + " xp", [str(skill["xp"]) for skill in values]
        return "skill", [f"{s['name']} ({s['xp']} xp)" if s else "none" for s in values]
    if group == "gear":
        texts = [bonuses.show(item) if item else "none" for item in values]
        put_away = [" (put away)" if item and not item["in_use"] else "" for item in values]
        return "gear", [text + note for text, note in zip(texts, put_away)]
    if group == "stat":
        return words.capital(part), [words.signed(value) for value in values]
    if group in ("owed", "choice"):
        titles = [
            due["title"] for dues in values for due in (dues or {}).values() if "title" in due
        ]
        move = titles[0] if titles else move_lookup.move(EMPTY, part).title
        what = "rolls owed" if group == "owed" else "complications to pick"
        return f"{move} {what}", [str(len(dues or ())) for dues in values]
    if unit == "fatigue":
        return unit, [fatigue_levels(short, long) for short, long in values]
    if unit == "usual":
        return "usual calls", [_usual_calls(usual or {}) for usual in values]
    if unit == "notes":
        return unit, _excerpts(values)
    return _declared(subject, unit, values)


def _usual_calls(usual: dict[str, dict[str, str]]) -> str:
    calls = [
        f"{role} {s['call']}{' with a skill' if s['skill'] else ''}" for role, s in usual.items()
    ]
    return "; ".join(sorted(calls)) or "none"


def _in_the_campaign(unit: str, values: Sequence[Any]) -> tuple[str, list[str]]:
    group, _, part = unit.partition("/")
    if group == "house":
        titles = sorted({rule["name"] for rule in values if rule})
        texts = _excerpts(
            [" ".join(house_rule_kinds.described(rule)) if rule else "" for rule in values]
        )
        shown = [text if rule else "none" for text, rule in zip(texts, values)]
        return "House rule, " + ", or ".join(titles), shown
    if group == "switch":
        ruling = RULINGS[part]
        return ruling.question, [f"“{dict(ruling.settings)[setting]}”" for setting in values]
    label, shown = _declared("campaign", unit, values)
    return words.capital(label), shown


def _described(
    subject: str, unit: str, values: Sequence[Any], sides: Sequence[Campaign]
) -> tuple[str, list[str]]:
    """Return the start of a difference's line, and each value in words."""
    if merge_units.is_sheet(subject):
        what, shown = _on_a_sheet(subject, unit, values)
        holder = sides[0] if merge_units.units_of(sides[0], subject) else sides[1]
        return f"{_name(subject, holder)}: {what}", shown
    if subject == "campaign":
        label, shown = _in_the_campaign(unit, values)
    elif unit == "fight":
        label, shown = "The fight", _fights(sides)
    elif subject == "fight":
        label = "A kept encounter"
        shown = [
            f"{kept['name']} ({foes.describe_encounter(kept, names.janus(side))})"
            if kept
            else "none"
            for kept, side in zip(values, sides)
        ]
    elif unit == "unpaid":
        label = "Unpaid jobs, led by"
        shown = [
            ", ".join([names.crew(side).get(key, "someone") for key in leaders or ()]) or "none"
            for side, leaders in zip(sides, values)
        ]
    elif unit == "leader":
        label = "Who answers for the crew"
        shown = [names.crew(side).get(key, "nobody named") for side, key in zip(sides, values)]
    else:
        label = _SHIP_LABELS.get(unit) or "The ship’s " + _declared(subject, unit, values)[0]
        shown = [_plain(value) for value in values]
    return label + ":", shown


def _name(subject: str, campaign: Campaign) -> str:
    collection, _, key = subject.partition("/")
    return (names.crew if collection == "crew" else names.janus)(campaign)[key]


def _what_a_side_did(unit: str, start: list[int], amounts: list[int]) -> str:
    kinds = [" short-term", " long-term"] if unit == "fatigue" else [""]
    done = [
        f"added {now - was:,}{kind}" if now > was else f"took off {was - now:,}{kind}"
        for kind, was, now in zip(kinds, start, amounts)
        if now != was
    ]
    return " and ".join(done) or "only renamed it"


def _effect_of_sum(difference: Comparison, sides: Sequence[Campaign]) -> str:
    """Say what adding both changes would do to someone, if it is more than change a number."""
    unit, subject = difference.unit, difference.subject
    holders = [side for side in sides if merge_units.units_of(side, subject)]
    if merging.sum_owes_roll(difference, sides[0]):
        if any(side["crew"][subject.partition("/")[2]]["gone"] for side in holders):
            return ""
        return f", and {_name(subject, holders[0])} will owe a Suffering roll"
    if unit not in ("wounds", "fatigue"):
        return ""
    total = sum(difference.measure.amounts(difference.value_for("sum")))
    why = disabled_by(total, 0) if unit == "wounds" else disabled_by(0, total)
    return _DISABLED[why].format(_name(subject, holders[0])) if why else ""


def _row_for_counts(difference: Comparison, sides: Sequence[Campaign]) -> Row:
    """Say where both sides started and what each did, and offer to add both changes."""
    measure, unit, start = difference.measure, difference.unit, difference.starting_amounts()
    mine, theirs, both = difference.mine.value, difference.theirs.value, difference.value_for("sum")
    with_first_name = theirs if net_changes.changes_the_rest(difference.mine.change) else mine
    values = [mine, theirs, both, measure.with_amounts(with_first_name, start)]
    label, (kept, taken, summed, started) = _described(difference.subject, unit, values, sides)
    here, there = [_what_a_side_did(unit, start, measure.amounts(each)) for each in (mine, theirs)]
    line = f"{label} started at {started}. This device {here}, and the other device {there}."
    if measure.amounts(both) != difference.summed_amounts():
        summed += " (the limit)"
    options = [
        ("mine", "Keep mine: " + kept),
        ("theirs", "Take theirs: " + taken),
        ("sum", "Add both: " + summed + _effect_of_sum(difference, sides)),
    ]
    return Row(difference.key, "", line, options)


def _row_for_mc(difference: Comparison, theirs: Campaign) -> Row:
    """Say what a player has newly left for the MC. There is nothing to choose."""
    key, what = difference.subject.partition("/")[2], difference.unit.partition("/")[2]
    answer, line = difference.automatic or "theirs", ""
    more = sum(net_changes.counts_in(difference.theirs.change))
    if what in left_for_mc.THINGS and more > 0:
        line = "For the MC to settle: " + left_for_mc.described(theirs, key, what, more)
    elif what in left_for_mc.THINGS and more < 0 and difference.summed_amounts()[0] < 0:
        taken_back = left_for_mc.described(theirs, key, what, -more)
        line = f"Taken back after it was settled, so correct the sheets by hand: {taken_back}"
    return Row(difference.key, answer, line, [])


def _row_for_sheet(difference: Comparison, mine: Campaign, theirs: Campaign) -> Row:
    automatic, subject = difference.automatic or "", difference.subject
    if difference.mine.value:
        how = {"mine": "only here", "theirs": "deleted in the import"}
        line = (
            f"{_name(subject, mine)}: {how.get(automatic, 'changed here, deleted in the import')}"
        )
        options = [("mine", "Keep the sheet"), ("theirs", "Delete it")]
    else:
        is_back = bool(difference.mine.version)
        how = {
            "mine": "deleted or moved here",
            "theirs": "brought back" if is_back else "a new sheet",
        }
        line = (
            f"{_name(subject, theirs)}: {how.get(automatic, 'deleted here, changed in the import')}"
        )
        options = [("mine", "Leave it out"), ("theirs", "Add the sheet")]
    return Row(difference.key, automatic, line, options)


def _row_for_deleted_note(difference: Comparison) -> Row:
    automatic = difference.automatic or ""
    if difference.mine.value:
        line = "A note was deleted from the log here, but not on the other device."
        options = [("mine", "Keep mine"), ("theirs", "Take theirs")]
    else:
        line = "A note was deleted from the log on the other device, but not here."
        if automatic == "theirs":
            line = "A note will be deleted from the log, as it was on the other device."
        options = [("mine", "Keep the note"), ("theirs", "Delete the note")]
    return Row(difference.key, automatic, line, options)


def row(difference: Comparison, mine: Campaign, theirs: Campaign) -> Row:
    if difference.unit == EXISTS:
        return _row_for_sheet(difference, mine, theirs)
    if difference.unit.startswith(_FOR_MC):
        return _row_for_mc(difference, theirs)
    if difference.unit.startswith("deleted_note/"):
        return _row_for_deleted_note(difference)
    if difference.can_be_added():
        return _row_for_counts(difference, (mine, theirs))
    values = difference.mine.value, difference.theirs.value
    label, (kept, taken) = _described(difference.subject, difference.unit, values, (mine, theirs))
    if kept == taken:
        taken += " with other details"
    if difference.automatic == "theirs":
        line = f"{label} {kept} → {taken}"
    else:
        line = f"{label} {kept} here, {taken} in the import"
    options = [("mine", "Keep mine: " + kept), ("theirs", "Take theirs: " + taken)]
    if len(kept + taken) >= _LONGEST_IN_A_BUTTON or "none" in (kept, taken):
        options = [("mine", "Keep mine"), ("theirs", "Take theirs")]
    return Row(difference.key, difference.automatic or "", line, options)


def of_new_sheet(campaign: Campaign, subject: str) -> list[str]:
    """List what a sheet says, leaving out whatever is blank."""
    units, lines = merge_units.units_of(campaign, subject), []
    for unit in sorted(units):
        value = units[unit]
        is_listed = unit not in ("name", "side", "notes", LATEST, EXISTS)
        if is_listed and not unit.startswith(_FOR_MC) and value not in (0, "", [0, 0]):
            what, (shown,) = _on_a_sheet(subject, unit, [value])
            lines.append(f"{words.capital(what)}: {shown}")
    if units["notes"]:
        lines.append("Notes: " + _excerpt(units["notes"], 0, 4 * _EXCERPT))
    return lines
