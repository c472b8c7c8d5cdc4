"""A J Team character's sheet on paper."""

from jteam import words
from jteam.book.html import Html, html
from jteam.janus import experience, wounds
from jteam.janus.controls import tracks
from jteam.janus.fields import STAT_LINE
from jteam.janus.rulings import ROUNDING
from jteam.janus.stats import PAIRS
from jteam.janus.wording import wound_effect
from jteam.play import records
from jteam.play.janus_records import Character
from jteam.rulings import Rulings
from jteam.screens import printing
from jteam.screens.janus.call_form import USUAL_CALLS
from jteam.screens.janus.check_roller import from_stats
from jteam.screens.sheet_gear import printed_gear

_SKILL_LINES = 3


def _calls(sheet: Character | None, rulings: Rulings) -> object:
    totals = from_stats(sheet["stats"], rulings[ROUNDING]) if sheet else []
    shown = [words.signed(total) for total in totals] or [""] * len(USUAL_CALLS)
    lines = [printing.line(call, total) for call, total in zip(USUAL_CALLS, shown)]
    heading = printing.heading("The usual calls, before skill, gear, wounds and fatigue")
    return [heading, html('<div class="thirds">{}</div>', lines)]


def on_paper(sheet: Character | None, rulings: Rulings) -> Html:
    stats = sheet and STAT_LINE.parse(sheet["stats"])
    left = [
        printing.line(" / ".join(p), stats and "{} {}".format(*stats.in_pair(p))) for p in PAIRS
    ]
    left.append(printing.line("Virtue", sheet and sheet["hero"] and "Hero"))
    left.append(printing.heading("Skills and xp"))
    skills = [skill for _, skill in records.in_order(sheet["skills"])] if sheet else []
    for skill in skills:
        bonus = words.signed(experience.bonus(skill["xp"]))
        left.append(printing.line(skill["name"], f"{skill['xp']} xp ({bonus})"))
    left += [printing.line(each) for each in printed_gear(sheet)]
    left += [printing.line("")] * (_SKILL_LINES - len(skills))

    boxes, short, long = (sheet["wounds"], sheet["short"], sheet["long"]) if sheet else (0, 0, 0)
    right = [printing.heading("Wounds")]
    for width, last in enumerate(wounds.PYRAMID, 1):
        right.append(printing.boxes(width, boxes - (last - width), wound_effect(last)))
    right.append(printing.heading("Fatigue: L long-term, S short-term"))
    right.append(tracks.fatigue_picture(short, long))
    name, notes = (sheet["name"], sheet["notes"]) if sheet else ("", "")
    fate = wounds.state(boxes) == "dead" and "Dead"
    return printing.sheet(
        "The J Team", name, fate, [printing.halves(left, right), _calls(sheet, rulings)], notes
    )
