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
from jteam.screens import offers, paper
from jteam.screens.janus.calling import USUAL_CALLS
from jteam.screens.janus.checker import from_stats

_SKILL_LINES = 3


def _calls(sheet: Character | None, rulings: Rulings) -> object:
    totals = from_stats(sheet["stats"], rulings[ROUNDING]) if sheet else []
    shown = [words.signed(total) for total in totals] or [""] * len(USUAL_CALLS)
    lines = [paper.line(call, total) for call, total in zip(USUAL_CALLS, shown)]
    heading = paper.heading("The usual calls, before skill, gear, wounds and fatigue")
    return [heading, html('<div class="thirds">{}</div>', lines)]


def on_paper(sheet: Character | None, rulings: Rulings) -> Html:
    stats = sheet and STAT_LINE.parse(sheet["stats"])
    left = [paper.line(" / ".join(p), stats and "{} {}".format(*stats.in_pair(p))) for p in PAIRS]
    left.append(paper.line("Virtue", sheet and sheet["hero"] and "Hero"))
    left.append(paper.heading("Skills and xp"))
    skills = [skill for _, skill in records.in_order(sheet["skills"])] if sheet else []
    for skill in skills:
        bonus = words.signed(experience.bonus(skill["xp"]))
        left.append(paper.line(skill["name"], f"{skill['xp']} xp ({bonus})"))
    left += [paper.line(each) for each in offers.gear_on_paper(sheet)]
    left += [paper.line("")] * (_SKILL_LINES - len(skills))

    boxes, short, long = (sheet["wounds"], sheet["short"], sheet["long"]) if sheet else (0, 0, 0)
    right = [paper.heading("Wounds")]
    for width, last in enumerate(wounds.PYRAMID, 1):
        right.append(paper.boxes(width, boxes - (last - width), wound_effect(last)))
    right.append(paper.heading("Fatigue: L long-term, S short-term"))
    right.append(tracks.fatigue_picture(short, long))
    name, notes = (sheet["name"], sheet["notes"]) if sheet else ("", "")
    fate = wounds.state(boxes) == "dead" and "Dead"
    return paper.sheet(
        "The J Team", name, fate, [paper.halves(left, right), _calls(sheet, rulings)], notes
    )
