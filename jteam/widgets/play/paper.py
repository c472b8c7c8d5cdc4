"""Character and crew sheets for printing, filled in or blank."""

from jteam import janus, words
from jteam.janus.stats import PAIRS
from jteam.saves import document
from jteam.spacecrew import moves, suffering
from jteam.widgets import tracks
from jteam.widgets.html import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record

_SKILL_LINES = 6


def _line(label: object, value: object = None) -> Html:
    return html('<p class="line"><span>{}</span><b>{}</b></p>', label, value)


def _boxes(marks: "list[str]") -> list[Html]:
    return [html("<i>{}</i>", mark) for mark in marks]


def _sheet(game: str, sheet: "Record | None", left: object, right: object) -> Html:
    return html(
        '<div class="paper-sheet"><p class="kind">{}</p>{}<div class="halves"><div>{}</div>'
        '<div>{}</div></div><p class="kind">Notes</p><p class="written">{}</p></div>',
        game,
        _line("Name", sheet and sheet["name"]),
        left,
        right,
        sheet and sheet["notes"],
    )


def character(sheet: "Record | None") -> Html:
    stats = document.read_stats(sheet["stats"]) if sheet else None
    left = [
        _line(" / ".join(pair), stats and "{} {}".format(*stats.in_pair(pair))) for pair in PAIRS
    ]
    left.append(_line("Virtue", bool(sheet and sheet["hero"]) and "Hero"))
    skills = [skill for _, skill in document.in_order(sheet["skills"])] if sheet else []
    left.append(html('<p class="kind">Skills and xp</p>'))
    for skill in skills:
        bonus = words.signed(janus.experience.bonus(skill["xp"]))
        left.append(_line(skill["name"], f"{skill['xp']} xp ({bonus})"))
    left += [_line("")] * (_SKILL_LINES - len(skills))

    wounds, short, long = [sheet[part] if sheet else 0 for part in ("wounds", "short", "long")]
    rows = [
        html(
            '<p class="boxes">{} {}</p>',
            _boxes(["×" if box <= wounds else "" for box in range(last - width + 1, last + 1)]),
            tracks.wound_effect(last),
        )
        for width, last in enumerate(janus.wounds.PYRAMID, 1)
    ]
    right = html(
        '<p class="kind">Wounds</p>{}<p class="kind">Fatigue: L long-term, S short-term</p>{}',
        rows,
        tracks.fatigue_picture(janus.Fatigue(short, long)),
    )
    return _sheet("The J Team", sheet, left, right)


def member(sheet: "Record | None") -> Html:
    left = [
        _line(stat, sheet and words.signed(sheet["stats"][stat.lower()])) for stat in moves.STATS
    ]
    left.append(_line("Credit", sheet and f"{sheet['credit']:,}"))
    right = []
    for track in suffering.TRACKS:
        marked, threshold = sheet[track] if sheet else 0, suffering.THRESHOLDS[track]
        move = moves.MOVES[moves.SUFFERING[track].name]
        right.append(
            html(
                '<p class="kind">{}: at {}, roll {}</p><p class="boxes">{} {}</p>',
                track,
                threshold,
                move.adds(),
                _boxes(["×" if box < marked else "" for box in range(threshold)]),
                marked > threshold and f"{marked} in all",
            )
        )
    return _sheet("Space Crew, NPC" if sheet and sheet["npc"] else "Space Crew", sheet, left, right)
