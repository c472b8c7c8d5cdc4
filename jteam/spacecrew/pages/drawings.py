"""Space Crew's diagram. Its numbers come from the rules."""

from jteam.book.html import Content, Html, html, join
from jteam.book.pages.diagrams import LINE_HEIGHT, arrow, box, diagram, label
from jteam.spacecrew import moves
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS


def _track(y: int, track: str) -> Html:
    """Draw "harm", "stress" or "jaded", with a box for each point up to a forced Suffering roll."""
    threshold = THRESHOLDS[track]
    spacing = min(13, 66 // threshold)
    markup = '<rect class="{}" x="{}" y="{}" width="{}" height="10"/>'
    boxes = []
    for index in range(threshold):
        style = "box last" if index == threshold - 1 else "box"
        boxes.append(html(markup, style, 261 + spacing * index, y - 9, spacing - 3))
    return join(label(232, y, track, "small"), boxes)


def complication_loop() -> Html:
    """Draw how a complication can lead to a Suffering move, and that to another complication."""
    weak = moves.BAND_TITLES[moves.BANDS[1]]
    description = (
        f"A move’s {weak} brings a complication, which marks a track. A full track calls for a"
        " Suffering move, and that can bring another complication."
    )
    parts: list[Content] = [
        box(72, 4, "Move", "such as a risk", width=136),
        [arrow(140, 27, (62, 0)), label(170, 20, weak, "note")],
        box(268, 4, "Complication", "picked from a list"),
        [arrow(280, 50, (0, 48)), label(305, 78, "marks", "note")],
        box(268, 100, "Tracks", height=30 + LINE_HEIGHT * len(TRACKS)),
        [_track(135 + LINE_HEIGHT * index, track) for index, track in enumerate(TRACKS)],
        [arrow(204, 148, (-62, 0)), label(174, 141, "full", "note")],
        box(72, 124, "Suffering move", "one for each track", width=136),
        arrow(72, 124, (0, -40), (160, 0), (0, -32)),
        label(148, 77, f"a {weak} on the stress roll", "note"),
    ]
    return diagram(180, description, "This picture shows how one roll leads to the next.", parts)
