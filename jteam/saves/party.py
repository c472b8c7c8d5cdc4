"""The J Team's character sheets."""

from jteam import janus
from jteam.memo import remembered
from jteam.rulings import Rulings
from jteam.saves import document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.draft import Draft
    from jteam.saves.shapes import Record
    from jteam.working import Working


def add(draft: "Draft", name: str, stats: janus.Stats, side: str = "player") -> str:
    sheet: Record = {
        "name": name,
        "side": side,
        "stats": str(stats),
        "hero": False,
        "skills": {},
        "wounds": 0,
        "short": 0,
        "long": 0,
        "notes": "",
    }
    draft.log(f"Add {name}", [str(stats)])
    return draft.add(("characters",), sheet)


def delete(draft: "Draft", key: str) -> None:
    draft.log(f"Delete {draft.get('characters', key, 'name')}")
    draft.remove_where("pairings", ("a", "b"), key)
    draft.put(("fighters", key), None)
    draft.put(("characters", key), None)


def fatigue_of(sheet: "Record") -> janus.Fatigue:
    return janus.Fatigue(sheet["short"], sheet["long"])


def set_fatigue(draft: "Draft", key: str, after: janus.Fatigue, why: str) -> None:
    sheet = draft.get("characters", key)
    draft.put(("characters", key), document.changed(sheet, short=after.short, long=after.long))
    draft.log(
        f"{sheet['name']}: {why}",
        [f"Short-term {sheet['short']} → {after.short}, long-term {sheet['long']} → {after.long}"],
    )


def out_of_action(sheet: "Record") -> str:
    """ "dead", "incapacitated" or "unconscious", or "" for someone who can act."""
    if sheet["wounds"] >= janus.wounds.INCAPACITATED:
        return janus.wounds.state(sheet["wounds"])
    levels = sheet.get("short", 0) + sheet.get("long", 0)  # a fighter with no sheet has none
    return "unconscious" if janus.fatigue.unconscious(levels) else ""


def xp_in(sheet: "Record", skill: str) -> int:
    return int(sheet["skills"][skill]["xp"]) if skill in sheet["skills"] else 0


def modifier(
    sheet: "Record", call: "str | tuple[str, ...]", xp: int, rulings: Rulings, wounded: bool = True
) -> "Working":
    """A character's modifier. A fight counts wounds itself, and so asks for it without."""
    boxes = sheet["wounds"] if wounded else 0
    levels = sheet["short"] + sheet["long"]
    return _modifier(sheet["stats"], call, xp, boxes, levels, rulings["rounding"])


@remembered
def _modifier(
    line: str, call: "str | tuple[str, ...]", xp: int, boxes: int, levels: int, rounding: str
) -> "Working":
    stats = document.read_stats(line)
    return janus.modifier(stats, call, xp, boxes, levels, Rulings(rounding=rounding))
