"""How two copies differ, in the games' own words."""

from jteam import words
from jteam.hints import Any, Literal, TypeAlias
from jteam.merge import merge_units as subjects
from jteam.merge.merging import Difference
from jteam.merge.versions import HERE
from jteam.play import bonuses, foes, house_kinds, names, playbook
from jteam.play.janus_fields import SIDE
from jteam.play.records import EMPTY, Campaign, Encounter, Gear, Role, Usual, in_order
from jteam.rulings import RULINGS

# Its key, the newer side or "ask", the line, and the answers "mine", "theirs" and perhaps "both".
Row: TypeAlias = "list[str]"

_EXCERPT = 60
_LABELS = {"side": "played by", "hero": "Hero", "npc": "NPC"}
_SHIP = {"name": "The ship’s name", "state": "The ship", "sessions": "Game sessions"}


def _fight(campaign: Campaign, with_last_roll: bool) -> str:
    called, parts = names.janus(campaign), []
    paired = [pairing[side] for pairing in campaign["pairings"].values() for side in ("a", "b")]
    for _, pairing in in_order(campaign["pairings"]):
        parts.append(f"{called[pairing['a']]} v {called[pairing['b']]}, round {pairing['round']}")
        parts += [roll["title"] for roll in pairing["latest"][-2:] if with_last_roll]
    for key, fighter in in_order(campaign["fighters"]):
        if fighter.get("wounds"):
            parts.append(f"{called[key]} has {words.boxes(fighter['wounds'])}")
        elif key not in paired:
            parts.append(called[key] + " waiting")
    return "; ".join(parts[:6] + ["and more"] * (len(parts) > 6)) or "none"


def _encounter(kept: Encounter | Literal[""], called: dict[str, str]) -> str:
    return f"{kept['name']} ({foes.holds(kept, called)})" if kept else "none"


def _gear(item: Gear | Literal[""]) -> str:
    return bonuses.show(item) + " (put away)" * (not item["in_use"]) if item else "none"


def _usual(usual: dict[Role, Usual] | Literal[""]) -> str:
    if not usual:
        return "none"
    told = [f"{role} {s['call']}{' with a skill' * bool(s['skill'])}" for role, s in usual.items()]
    return "; ".join(sorted(told))


def _excerpts(mine: str, theirs: str) -> list[str]:
    """Two texts, from a little before where they part."""
    same, step = 0, 4096
    while step:
        if same < len(mine) and mine[same : same + step] == theirs[same : same + step]:
            same += step
        else:
            step //= 2
    start = max(0, min(same, len(mine), len(theirs)) - _EXCERPT // 3)
    return [f"“{_excerpt(text, start, _EXCERPT)}”" if text else "none" for text in (mine, theirs)]


def _excerpt(text: str, start: int, length: int) -> str:
    return "…" * bool(start) + text[start : start + length] + "…" * (len(text) > start + length)


def _on_a_sheet(field: str, pair: list[Any]) -> tuple[str, list[str]]:
    group, _, part = field.partition("/")
    if group == "skill":
        if all(pair) and pair[0]["name"] == pair[1]["name"]:
            return pair[0]["name"] + " xp", [str(skill["xp"]) for skill in pair]
        return "skill", [f"{s['name']} ({s['xp']} xp)" if s else "none" for s in pair]
    if group == "gear":
        return "gear", [_gear(item) for item in pair]
    if group == "stat":
        return words.capital(part), [words.signed(value) for value in pair]
    if group in ("owed", "choice"):
        what = "rolls owed" if group == "owed" else "complications to pick"
        kept = [due["title"] for dues in pair for due in (dues or {}).values() if "title" in due]
        return f"{kept[0] if kept else playbook.move(EMPTY, part).title} {what}", [
            str(len(dues or ())) for dues in pair
        ]
    if field == "fatigue":
        return field, [f"{short} short-term and {long} long-term" for short, long in pair]
    if field == "usual":
        return "usual calls", [_usual(usual) for usual in pair]
    if field == "notes":
        return field, _excerpts(*pair)
    if field == "side":
        pair = [SIDE.title(side) for side in pair]
    return _LABELS.get(field, field), [_plain(value) for value in pair]


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value) or "none"


def _described(difference: Difference, sides: tuple[Campaign, Campaign]) -> tuple[str, list[str]]:
    """What differs, and each side's value."""
    subject, field = difference.subject, difference.field
    pair = [subjects.values(campaign, subject).get(field, "") for campaign in sides]
    if field.startswith("encounter/"):
        called = [names.janus(campaign) for campaign in sides]
        return "A kept encounter:", [_encounter(*each) for each in zip(pair, called)]
    if subject == "fight":
        for in_full in (False, True):
            ours, other = [_fight(campaign, in_full) for campaign in sides]
            if ours != other:
                break
        return "The fight:", [ours, other + ", with other calls" * (ours == other)]
    if field.startswith("house/"):
        said = [" ".join(house_kinds.described(rule)) if rule else "" for rule in pair]
        old, new = [rule["name"] if rule else "" for rule in pair]
        named = f"{old}, or {new}" if old and new and old != new else old or new
        shown = _excerpts(*said)
        return f"House rule, {named}:", [
            text if rule else "none" for text, rule in zip(shown, pair)
        ]
    if field.startswith("switch/"):
        ruling = RULINGS[field.partition("/")[2]]
        return ruling.question + ":", [f"“{dict(ruling.settings)[setting]}”" for setting in pair]
    if field == "unpaid":
        return "Jobs still to be paid:", [str(len(leaders or [])) for leaders in pair]
    if field == "leader":
        leaders = [
            names.crew(campaign).get(key, "nobody named") for campaign, key in zip(sides, pair)
        ]
        return "Who answers for the crew:", leaders
    if subject in ("campaign", "ship"):
        label = _SHIP[field] if subject == "ship" else "The campaign’s name"
        return label + ":", [_plain(value) for value in pair]
    what, shown = _on_a_sheet(field, pair)
    return f"{_name(subject, sides[0])}: {what}", shown


def _name(subject: str, campaign: Campaign) -> str:
    kind, _, key = subject.partition("/")
    return (names.crew if kind == "crew" else names.janus)(campaign)[key]


def row(difference: Difference, mine: Campaign, theirs: Campaign) -> Row:
    newer, subject = difference.newer or "ask", difference.subject
    if difference.field != HERE:
        label, (ours, other) = _described(difference, (mine, theirs))
        line = f"{ours} here, {other} in the copy" if newer == "mine" else f"{ours} → {other}"
        short = len(ours + other) < 16 and "none" not in (ours, other)
        answers = ["Keep " + (ours if short else "mine"), "Take " + (other if short else "theirs")]
        return (
            [difference.key, newer, f"{label} {line}"]
            + answers
            + ["Both sheets"] * ("/" in subject)
        )
    if subjects.values(mine, subject):
        how = {"mine": "only here", "theirs": "deleted in the copy"}
        line = f"{_name(subject, mine)}: {how.get(newer, 'changed here, deleted in the copy')}"
        return [difference.key, newer, line, "Keep the sheet", "Delete it"]
    how = {"mine": "deleted or moved here", "theirs": "a new sheet"}
    line = f"{_name(subject, theirs)}: {how.get(newer, 'deleted here, changed in the copy')}"
    return [difference.key, newer, line, "Leave it out", "Add the sheet"]


def of_sheet(campaign: Campaign, subject: str) -> list[str]:
    """What a sheet that is new here says."""
    values = subjects.values(campaign, subject)
    blank = ("name", "side", subjects.ON_SHOW)
    fields = [f for f in sorted(values) if f not in blank and values[f] not in (0, "", [0, 0])]
    found = [_on_a_sheet(field, [values[field]] * 2) for field in fields if field != "notes"]
    notes = _excerpt(values["notes"], 0, 4 * _EXCERPT)
    lines = [f"{words.capital(what)}: {shown[0]}" for what, shown in found]
    return lines + ["Notes: " + notes] * bool(notes)
