"""Rest or sleep for one character or for all, previewed before it is applied."""

from jteam import janus, words
from jteam.fields import Choice
from jteam.saves import party
from jteam.widgets import answers, controls, tracks
from jteam.widgets.html import Html, html
from jteam.widgets.janus import rest, sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.saves.shapes import Record
    from jteam.widgets.play.party import Party

PAUSE = Choice("Kind", (("rest", "Rest"), ("sleep", "Sleep")))


def _living(screen: "Party") -> "list[tuple[str, Record]]":
    return [pair for pair in screen.group() if pair[1]["wounds"] < janus.wounds.DEAD]


def _outcomes(screen: "Party") -> "list[tuple[str, Record, janus.Fatigue, int]]":
    """For each who takes part: id, sheet, fatigue afterwards, and levels past the sixth."""
    living = _living(screen)
    found = []
    for key, sheet in [pair for pair in living if pair[0] == screen.text("sleeper")] or living:
        before, rulings = party.fatigue_of(sheet), screen.context.rulings
        if screen.text("pause") == "rest":
            found.append((key, sheet, janus.rest(before, screen.need("minutes"), rulings).after, 0))
        else:
            night = janus.sleep(before, screen.need("hours"), rulings)
            found.append((key, sheet, night.after, night.overflow))
    return found


def apply(screen: "Party") -> None:
    draft = screen.context.draft
    resting = screen.text("pause") == "rest"
    why = (
        f"rests {words.duration(screen.need('minutes'))}"
        if resting
        else sleep.slept(screen.need("hours"))
    )
    for key, _, after, overflow in _outcomes(screen):
        party.set_fatigue(draft, key, after, why)
        if overflow:
            draft.entries[-1][1].append(sleep.overflow_notice(overflow))
    if len(draft.entries) > 1:
        draft.label = f"Everyone {why}"
    screen.state["resting"] = ""
    screen.context.tell(draft.label or "Nobody is left to rest.")


def _marks(marked: janus.Fatigue) -> str:
    if not marked.levels:
        return "Rested"
    return f"{marked.long} L, {marked.short} S ({tracks.fatigue_effect(marked.levels)})"


def _preview(screen: "Party") -> object:
    sleeping = screen.text("pause") == "sleep"
    if screen.peek("hours" if sleeping else "minutes") is None:
        return None
    rows = [
        [
            [
                sheet["name"],
                sleeping and f" (needs {janus.fatigue.sleep_needed(sheet['long']).total} h)",
            ],
            _marks(party.fatigue_of(sheet)),
            _marks(after) + (f". {sleep.overflow_notice(overflow)}" if overflow else ""),
        ]
        for _, sheet, after, overflow in _outcomes(screen)
    ]
    return [
        answers.table("Preview (L is long-term, S short-term)", ("Who", "Now", "After"), rows),
        controls.button("Apply the sleep" if sleeping else "Apply the rest", "pause", "primary"),
    ]


def view(screen: "Party") -> Html:
    opened = bool(screen.state.get("resting")) and [
        controls.choices(screen, "pause"),
        controls.select(
            screen,
            "sleeper",
            [("", "Everyone listed")] + [(k, s["name"]) for k, s in _living(screen)],
        ),
        rest.minute_controls(screen)
        if screen.text("pause") == "rest"
        else controls.stepper(screen, "hours"),
        _preview(screen),
    ]
    return html(
        '<div class="panel"><h2>{}</h2>{}</div>',
        controls.fold(screen, "resting", "Rest or sleep"),
        opened,
    )
