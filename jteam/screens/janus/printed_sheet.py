"""A J Team character's sheet, laid out for printing. With no character, it is a blank sheet."""

from jteam import words
from jteam.book.html import Html, html, join
from jteam.janus import experience, wounds
from jteam.janus.controls import wound_and_fatigue_boxes
from jteam.janus.input_fields import STAT_LINE
from jteam.janus.modifier_and_wound_wording import wound_effect
from jteam.janus.rulings import ROUNDING
from jteam.janus.stats import PAIRS
from jteam.play import records
from jteam.play.janus_data_types import Character
from jteam.rulings import Rulings
from jteam.screens import printing
from jteam.screens.carried_gear_list import printed_gear
from jteam.screens.janus.quick_roll_buttons import USUAL_CALLS, stat_modifiers

_FEWEST_SKILL_LINES = 3


def _stats(sheet: Character | None) -> Html:
    stats = STAT_LINE.parse(sheet["stats"]) if sheet else None
    lines = []
    for pair in PAIRS:
        score = "{} {}".format(*stats.in_pair(pair)) if stats else ""
        lines.append(printing.line(" / ".join(pair), score))
    lines.append(printing.line("Virtue", "Hero" if sheet and sheet["hero"] else ""))
    return join(lines)


def _skills_and_gear(sheet: Character | None) -> Html:
    skills = records.in_order(sheet["skills"]) if sheet else []
    lines = [printing.heading("Skills and xp")]
    for _, skill in skills:
        bonus = words.signed(experience.bonus(skill["xp"]))
        lines.append(printing.line(skill["name"], f"{skill['xp']} xp ({bonus})"))
    lines += [printing.line(item) for item in printed_gear(sheet)]
    lines += [printing.line("")] * (_FEWEST_SKILL_LINES - len(skills))
    return join(lines)


def _wounds(marked: int) -> Html:
    rows = [printing.heading("Wounds")]
    for width, last_box in enumerate(wounds.PYRAMID, 1):
        boxes_above = last_box - width
        rows.append(printing.boxes(width, marked - boxes_above, wound_effect(last_box)))
    return join(rows)


def _fatigue(sheet: Character | None) -> Html:
    short = sheet["short"] if sheet else 0
    long = sheet["long"] if sheet else 0
    heading = printing.heading("Fatigue: L long-term, S short-term")
    return join(heading, wound_and_fatigue_boxes.fatigue_picture(short, long))


def _usual_calls(sheet: Character | None, rulings: Rulings) -> Html:
    if sheet:
        modifiers = list(map(words.signed, stat_modifiers(sheet["stats"], rulings[ROUNDING])))
    else:
        modifiers = [""] * len(USUAL_CALLS)
    lines = [printing.line(call, modifier) for call, modifier in zip(USUAL_CALLS, modifiers)]
    heading = printing.heading("The usual calls, before skill, gear, wounds and fatigue")
    return html('{}<div class="thirds">{}</div>', heading, lines)


def printed_sheet(sheet: Character | None, rulings: Rulings) -> Html:
    """Draw a character's sheet for printing, or a blank sheet for None."""
    boxes = sheet["wounds"] if sheet else 0
    left = [_stats(sheet), _skills_and_gear(sheet)]
    right = [_wounds(boxes), _fatigue(sheet)]
    return printing.sheet(
        game="The J Team",
        name=sheet["name"] if sheet else "",
        fate="Dead" if wounds.state(boxes) == "dead" else "",
        body=[printing.halves(left, right), _usual_calls(sheet, rulings)],
        notes=sheet["notes"] if sheet else "",
    )
