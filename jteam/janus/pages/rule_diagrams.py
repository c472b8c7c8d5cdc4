"""The J Team's diagrams. Their numbers come from the rules."""

import math

from jteam import janus
from jteam.book.html import Content, Html, html, join
from jteam.book.pages.diagrams import arrow, box, diagram, label
from jteam.janus import experience, stats, wounds
from jteam.janus.example_fight import THRUDD
from jteam.words import signed

_SEE_SAW_HEIGHT = 84
_STEP_HEIGHT = 68


def _thrudds_score(pole: str) -> int:
    """Return what the stat `pole`, such as Physical, adds to the example character Thrudd's roll.

    The number is negative if he has the opposite stat.
    """
    return janus.modifier(THRUDD, [pole]).terms[0].parts[0].value


def _see_saw(x: int, y: int, pair: tuple[str, str]) -> Html:
    lift = 15 * _thrudds_score(pair[0]) // max(stats.SCORES)
    parts = [
        html('<path d="M{} {}l8 17h-16z"/>', x, y + 2),
        html('<path class="beam" d="M{} {}l140 {}"/>', x - 70, y - lift, 2 * lift),
    ]
    for side, pole in zip((-1, 1), pair, strict=True):
        score = _thrudds_score(pole)
        tone = "good" if score > 0 else "bad" if score else ""
        shown = signed(score) if score else "0"
        parts.append(label(x + 52 * side, y + side * lift - 10, shown, "number " + tone))
        parts.append(label(x + 42 * side, y + 35, pole, "strong" if score > 0 else ""))
    return join(parts)


def stat_pairs() -> Html:
    """Draw the example character Thrudd's stats, with a see-saw for each pair of opposites."""
    see_saws = []
    for index, pair in enumerate(stats.PAIRS):
        row, column = divmod(index, 2)
        see_saws.append(_see_saw(83 + 174 * column, 42 + _SEE_SAW_HEIGHT * row, pair))
    description = f"A see-saw for each pair, tipped by {THRUDD.briefly()}."
    caption = "Thrudd’s stats. Each score helps with one pole as much as it hurts with the other."
    return diagram(_SEE_SAW_HEIGHT * math.ceil(len(see_saws) / 2), description, caption, see_saws)


def _steps_of_the_rifle_shot() -> list[tuple[str, str, int]]:
    """Return the steps in calculating the example character Thrudd's modifier to fire a rifle.

    Each step is (title, detail, running total). The first title is "1. Add or subtract".
    """
    xp = experience.STEPS[1]
    boxes = wounds.PYRAMID[0]
    physical = _thrudds_score("Physical")
    ranged = _thrudds_score("Ranged")
    shot = janus.modifier(THRUDD, ("Physical", "Ranged"), xp, boxes)
    from_stats = shot.terms[0]
    summed = sum(part.value for part in from_stats.parts)
    from_poles = physical + ranged
    return [
        ("1. Add or subtract", f"Physical {signed(physical)}, Ranged {signed(ranged)}", from_poles),
        ("2. Broad or Focused", f"Focused {signed(summed - from_poles)}", summed),
        ("3. Divide", f"by {from_stats.divisor}, the number of poles called", from_stats.value),
        (
            "4. Experience and penalties",
            f"Rifles {signed(experience.bonus(xp))}, wounds {signed(wounds.penalty(boxes))}",
            shot.total,
        ),
    ]


def modifier_steps() -> Html:
    """Draw a flow chart of how the example character Thrudd's modifier for a shot is calculated."""
    steps = _steps_of_the_rifle_shot()
    parts = []
    for index, (title, detail, total) in enumerate(steps):
        top = 4 + _STEP_HEIGHT * index
        is_last = index == len(steps) - 1
        parts.append(box(122, top, title, detail, width=236))
        parts.append(label(290, top + 17, "modifier" if is_last else "so far", "small"))
        parts.append(label(290, top + 37, signed(total), "number good" if is_last else "number"))
        if not is_last:
            parts.append(arrow(122, top + 46, (0, 20)))
    description = " ".join(
        f"{title}: {detail}, making {signed(total)}." for title, detail, total in steps
    )
    return diagram(258, description, "Thrudd’s rifle shot, from his stats to his modifier.", parts)


def combat_round() -> Html:
    """Draw one round of a fight as a flow chart."""
    description = (
        "Roll for initiative. Its holder attacks, and the other side counterattacks. If only the"
        " counterattack wounded, initiative passes. Then the next round starts."
    )
    parts: list[Content] = [
        box(72, 4, "Roll initiative", "once a fight"),
        arrow(136, 27, (66, 0)),
        box(268, 4, "Attack", "by its holder"),
        arrow(300, 50, (0, 38)),
        box(268, 90, "Counterattack", "by the other side"),
        arrow(300, 136, (0, 38)),
        box(244, 176, "Did only the", width=176),
        label(244, 211, "counterattack wound?", "strong"),
        [arrow(156, 199, (-84, 0), (0, -61)), label(114, 192, "yes", "note")],
        box(72, 90, "Initiative passes", "to the other side", width=136),
        [arrow(72, 90, (0, -20), (164, 0), (0, -18)), label(118, 65, "next round", "note")],
        [arrow(176, 176, (0, -104)), label(188, 160, "no", "note")],
    ]
    return diagram(226, description, "Rounds go on until one side stops or falls.", parts)


DRAWINGS = {"pairs": stat_pairs, "modifier": modifier_steps, "round": combat_round}
