"""Describes stored values, such as wounds or skills, in words for an import's preview.

A `part` is one record, such as a character's sheet. A `field` is one value in that record, such as
its wounds.
"""

from jteam import words
from jteam.fields import Choice
from jteam.janus.modifier_and_wound_wording import fatigue_levels
from jteam.merge import mergeable_parts
from jteam.merge.mergeable_parts import EXISTS, LATEST
from jteam.play import bonuses, display_names, encounters, house_rule_kinds, move_lookup
from jteam.play.records import EMPTY, Campaign, in_order
from jteam.play.schema import Keyed, OneOf, Record
from jteam.rulings import RULINGS
from jteam.typing_compat import Any, Sequence, TypeAlias

Values: TypeAlias = "Sequence[Any]"
"""Several copies' values of one field. A copy that lacks the field has None.

The values are described together, so that the wording can show how they differ.
"""

Described: TypeAlias = "tuple[str, list[str]]"
"""What a field is called, and each of its values in words."""

FOR_MC_PREFIX = "for_mc/"
"""The start of each field that counts something that a player has left for the MC to settle."""

_LETTERS_IN_AN_EXCERPT = 60
_LETTERS_OF_A_NEW_SHEETS_NOTES = 240
_PHRASES_ABOUT_A_FIGHT = 6
_SHIP_LABELS = {"name": "The ship’s name", "state": "The ship", "sessions": "Game sessions"}
_SHEET_LABELS = {"wounds": "wounds", "stats": "stats", "hero": "Hero", "npc": "NPC"}


def describe(part: str, field: str, values: Values, copies: Sequence[Campaign]) -> Described:
    """Return a label for one field of a record, and a text for each of its `values`.

    `copies` holds this device's campaign and then the imported one. For example, if Mara's id is
    "m1":

        describe("crew/m1", "credit", [3, 5], copies) == ("Mara: credit", ["3", "5"])
    """
    if mergeable_parts.is_sheet(part):
        label, texts = _describe_sheet_field(part, field, values)
        mine, theirs = copies
        with_sheet = mine if mergeable_parts.values_of(mine, part) else theirs
        return f"{sheet_name(part, with_sheet)}: {label}", texts
    if part == "campaign":
        label, texts = _describe_campaign_field(field, values)
    elif part == "fight":
        label, texts = _describe_fight_field(field, values, copies)
    else:
        label, texts = _describe_ship_field(field, values, copies)
    return label + ":", texts


def sheet_name(part: str, campaign: Campaign) -> str:
    """Return the name of the character whose sheet is `part`.

    `part` is "crew/" (Space Crew) or "characters/" (The J Team), followed by the character's id.
    """
    collection, _, key = part.partition("/")
    name_by_key = (
        display_names.crew(campaign) if collection == "crew" else display_names.janus(campaign)
    )
    return name_by_key[key]


def sheet_contents(campaign: Campaign, part: str) -> list[str]:
    """Return lines of text that describe a character's sheet, leaving out blank fields.

    `part` identifies the sheet, as "crew/ID" or "characters/ID".
    """
    field_values = mergeable_parts.values_of(campaign, part)
    lines = []
    for field in sorted(field_values):
        if field in ("name", "side", "notes", LATEST, EXISTS) or field.startswith(FOR_MC_PREFIX):
            continue
        if field_values[field] not in (0, "", [0, 0]):
            label, texts = _describe_sheet_field(part, field, [field_values[field]])
            lines.append(f"{words.capital(label)}: {texts[0]}")
    if field_values["notes"]:
        lines.append("Notes: " + _excerpt(field_values["notes"], 0, _LETTERS_OF_A_NEW_SHEETS_NOTES))
    return lines


# Sheets


def _describe_sheet_field(part: str, field: str, values: Values) -> Described:
    group, _, item = field.partition("/")
    if group == "skill":
        return _describe_skill(values)
    if group == "gear":
        return _describe_gear(values)
    if group == "stat":
        return words.capital(item), [words.signed(value) for value in values]
    if group == "owed":
        return _describe_owed_counts(item, "rolls owed", values)
    if group == "choice":
        return _describe_owed_counts(item, "complications to pick", values)
    if field == "fatigue":
        return field, [fatigue_levels(short, long) for short, long in values]
    if field == "usual":
        return "usual calls", [_usual_calls(usual or {}) for usual in values]
    if field == "notes":
        return field, _differing_excerpts(values)
    return _describe_from_schema(part, field, values)


def _describe_skill(skills: Values) -> Described:
    """Return a label for a skill, and its xp in each copy of the campaign.

    For example, Climb with 2 xp on this device and 3 xp in the import gives
    `("Climb xp", ["2", "3"])`.
    """
    if all(skills) and len({skill["name"] for skill in skills}) == 1:
        return skills[0]["name"] + " xp", [str(skill["xp"]) for skill in skills]
    # The skill is missing from a copy or was renamed, so each text gives its own name.
    return "skill", [f"{skill['name']} ({skill['xp']} xp)" if skill else "none" for skill in skills]


def _describe_gear(items: Values) -> Described:
    texts = []
    for item in items:
        if not item:
            texts.append("none")
        elif item["in_use"]:
            texts.append(bonuses.show(item))
        else:
            texts.append(bonuses.show(item) + " (put away)")
    return "gear", texts


def _describe_owed_counts(move_key: str, label_ending: str, values: Values) -> Described:
    """Describe how many rolls or complication choices a crew member owes for one move.

    Return a label, and the count in each copy of the campaign. For example,
    `label_ending="rolls owed"` could give `("Dying rolls owed", ["0", "2"])`.
    """
    dues_by_copy = [dues or {} for dues in values]
    titles = [due["title"] for dues in dues_by_copy for due in dues.values() if "title" in due]
    move_title = titles[0] if titles else move_lookup.move(EMPTY, move_key).title
    return f"{move_title} {label_ending}", [str(len(dues)) for dues in dues_by_copy]


def _usual_calls(usual: dict[str, dict[str, str]]) -> str:
    """Describe the stats that a character normally attacks and defends with, or return "none"."""
    phrases = []
    for role, stance in usual.items():
        phrase = f"{role} {stance['call']}"
        phrases.append(phrase + " with a skill" if stance["skill"] else phrase)
    return "; ".join(sorted(phrases)) or "none"


# The campaign, the fight and the ship


def _describe_campaign_field(field: str, values: Values) -> Described:
    group, _, item = field.partition("/")
    if group == "house":
        return _describe_house_rule(values)
    if group == "switch":
        ruling = RULINGS[item]
        return ruling.question, [f"“{dict(ruling.settings)[setting]}”" for setting in values]
    label, texts = _describe_from_schema("campaign", field, values)
    return words.capital(label), texts


def _describe_house_rule(rules: Values) -> Described:
    rule_names = sorted({rule["name"] for rule in rules if rule})
    in_words = [" ".join(house_rule_kinds.described(rule)) if rule else "" for rule in rules]
    return "House rule, " + ", or ".join(rule_names), _differing_excerpts(in_words)


def _describe_fight_field(field: str, values: Values, copies: Sequence[Campaign]) -> Described:
    if field == "fight":
        return "The fight", _differing_fights(copies)
    texts = []
    for encounter, campaign in zip(values, copies):
        if encounter:
            fighters = encounters.describe(encounter, display_names.janus(campaign))
            texts.append(f"{encounter['name']} ({fighters})")
        else:
            texts.append("none")
    return "A kept encounter", texts


def _differing_fights(copies: Sequence[Campaign]) -> list[str]:
    """Return a description of the fight on this device, and one of the fight in the import.

    The latest rolls are mentioned only if the two descriptions would otherwise be the same.
    """
    for with_last_rolls in (False, True):
        mine, theirs = [_fight(campaign, with_last_rolls) for campaign in copies]
        if mine != theirs:
            return [mine, theirs]
    return [mine, theirs + ", with other calls"]


def _fight(campaign: Campaign, with_last_rolls: bool) -> str:
    """Say who is fighting whom, who is wounded and who is waiting."""
    name_of = display_names.janus(campaign)
    phrases = []
    paired = []
    for _, pairing in in_order(campaign["pairings"]):
        paired += [pairing["a"], pairing["b"]]
        phrases.append(
            f"{name_of[pairing['a']]} v {name_of[pairing['b']]}, round {pairing['round']}"
        )
        if with_last_rolls:
            phrases += [roll["title"] for roll in pairing["latest"][-2:]]
    for key, fighter in in_order(campaign["fighters"]):
        if fighter.get("wounds"):
            phrases.append(f"{name_of[key]} has {words.boxes(fighter['wounds'])}")
        elif key not in paired:
            phrases.append(name_of[key] + " waiting")
    if len(phrases) > _PHRASES_ABOUT_A_FIGHT:
        phrases = phrases[:_PHRASES_ABOUT_A_FIGHT] + ["and more"]
    return "; ".join(phrases) or "none"


def _describe_ship_field(field: str, values: Values, copies: Sequence[Campaign]) -> Described:
    if field == "unpaid":
        texts = []
        for leaders, campaign in zip(values, copies):
            leader_names = [
                display_names.crew(campaign).get(key, "someone") for key in leaders or ()
            ]
            texts.append(", ".join(leader_names) or "none")
        return "Unpaid jobs, led by", texts
    if field == "leader":
        texts = [
            display_names.crew(campaign).get(key, "nobody named")
            for key, campaign in zip(values, copies)
        ]
        return "Who answers for the crew", texts
    label = (
        _SHIP_LABELS.get(field) or "The ship’s " + _describe_from_schema("ship", field, values)[0]
    )
    return label, [_plain_value(value) for value in values]


# Any kind of value


def _describe_from_schema(part: str, field: str, values: Sequence[object]) -> Described:
    """Return a field's label and its values as text, when the field has no custom wording.

    `part` says where in the campaign the field is, such as "ship" or "crew/ID".
    """
    # Reading the schema means that a field added by a fork of the site is described too.
    declared = mergeable_parts.record_for(part).fields.get(field)
    if not declared or isinstance(declared.shape, (Record, Keyed, OneOf)):
        return field.partition("/")[0], [_plain_value(value) for value in values]
    kind = declared.shape
    if isinstance(kind, Choice):
        values = [kind.title(value) if value else None for value in values]
    return _SHEET_LABELS.get(field, kind.label.lower()), [_plain_value(value) for value in values]


def _plain_value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    return str(value or "none")


def _differing_excerpts(texts: Sequence[str]) -> list[str]:
    """Return a short excerpt of each version of a text, in quotation marks, to compare them by.

    The excerpts start a little before the first place where the versions differ. An empty text
    gives "none".
    """
    in_common = 0 if texts[0] == texts[-1] else _common_prefix_length(texts[0], texts[-1])
    start = max(0, in_common - _LETTERS_IN_AN_EXCERPT // 3)
    return [
        f"“{_excerpt(text, start, _LETTERS_IN_AN_EXCERPT)}”" if text else "none" for text in texts
    ]


def _excerpt(text: str, start: int, length: int) -> str:
    """Return part of a text, with an ellipsis at each end where more has been cut off."""
    before = "…" if start else ""
    after = "…" if len(text) > start + length else ""
    return before + text[start : start + length] + after


def _common_prefix_length(first: str, second: str) -> int:
    """Count the letters that two texts start with in common.

    Notes can be long, so it compares large pieces first, and then smaller and smaller ones.
    """
    length = 0
    step = 4096
    while step:
        end = length + step
        if end <= len(first) and first[length:end] == second[length:end]:
            length = end
        else:
            step //= 2
    return length
