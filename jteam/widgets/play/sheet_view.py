"""One J Team character's open sheet."""

from jteam import words
from jteam.janus import experience
from jteam.memo import remembered
from jteam.saves import document
from jteam.widgets import answers, controls, tracks
from jteam.widgets.html import Html, html
from jteam.widgets.janus import stat_grid
from jteam.widgets.play.screen import at
from jteam.widgets.ruling_links import ruling_links

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.widgets.dice_pad import DicePad
    from jteam.widgets.play.roster import Roster
    from jteam.working import Working


def condition(sheet: "Record") -> str:
    """Wounds and fatigue in a few words. A fighter without a sheet has only wounds."""
    return _condition(sheet["wounds"], sheet.get("short", 0) + sheet.get("long", 0))


@remembered
def _condition(boxes: int, levels: int) -> str:
    parts = [f"{words.boxes(boxes)} ({tracks.wound_effect(boxes)})"] if boxes else []
    if levels:
        parts.append(f"fatigue {levels} ({tracks.fatigue_effect(levels)})")
    return words.capital(", ".join(parts)) or "Unhurt"


def heading(sheet: "Record") -> Html:
    return html("<b><bdi>{}</bdi></b> <small>{}</small>", sheet["name"], condition(sheet))


def _skills(screen: "Roster", key: str, sheet: "Record") -> object:
    steppers = []
    for skill_key, skill in document.in_order(sheet["skills"]):
        bonus, more = experience.bonus(skill["xp"]), experience.to_next_bonus(skill["xp"])
        caption = f"Bonus {words.signed(bonus)}" + (f"; {more} xp to the next" if more else "")
        field = at("characters", key, "skills", skill_key, "xp")
        steppers.append(controls.stepper(screen, field, f"{skill['name']} xp", caption))
    return [
        controls.row(steppers),
        controls.row(
            controls.text_field(screen, "new_skill", "New skill", enter=f"add_skill|{key}"),
            controls.button("Add skill", f"add_skill|{key}"),
        ),
    ]


def _editing(screen: "Roster", key: str, sheet: "Record") -> object:
    stats = at("characters", key, "stats")
    return [
        controls.text_field(screen, at("characters", key, "name")),
        controls.text_area(screen, stats, 2, enter="commit"),
        stat_grid.view(screen, stats),
        controls.choices(screen, at("characters", key, "side")),
        [
            controls.row(
                controls.text_field(screen, at("characters", key, "skills", skill_key, "name")),
                controls.button("Remove", f"drop_skill|{key}|{skill_key}", "danger", skill["name"]),
            )
            for skill_key, skill in document.in_order(sheet["skills"])
        ],
    ]


def _rolling(screen: "Roster", key: str, working: "Working", pad: "DicePad") -> object:
    opened, rolled = screen.state.get("pad") == key, working.terms[0].label == "Dice"
    return [
        controls.fold(screen, "pad", "Working, and real dice", key),
        opened
        and [
            pad.view(),
            answers.working(working, "Total" if rolled else "Modifier", signed=not rolled),
            ruling_links(screen.context.root, working.rulings),
        ],
    ]


def view(
    screen: "Roster", key: str, sheet: "Record", working: "Working | None", pad: "DicePad"
) -> Html:
    return html(
        '<div class="sheet"><p class="stat-line">{}</p>{}{}<h3>Wounds</h3>{}<h3>Fatigue</h3>{}'
        "<h3>Skills</h3>{}{}{}</div>",
        sheet["stats"],
        working and _rolling(screen, key, working, pad),
        controls.checkbox(screen, at("characters", key, "hero"), "Virtue: Hero"),
        tracks.pyramid(screen, at("characters", key, "wounds")),
        tracks.fatigue_track(screen, at("characters", key, "short"), at("characters", key, "long")),
        _skills(screen, key, sheet),
        screen.sheet_foot(key, sheet),
        screen.state.get("edit") == key and _editing(screen, key, sheet),
    )
