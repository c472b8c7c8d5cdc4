"""Draws the diagram of how one Space Crew roll can lead to another.

The numbers in the diagram are read from the rules code.
"""

from jteam.book.html import Content, Html, html, join
from jteam.book.pages.diagrams import LINE_HEIGHT, arrow, box, diagram, label
from jteam.spacecrew import moves
from jteam.spacecrew.suffering import THRESHOLDS, TRACKS


def _track(y: int, track: str) -> Html:
    """Draw a track's name, such as "stress", beside a row of boxes.

    There is a box for each point. The last box marks the score that forces a roll called a
    Suffering move.
    """
    threshold = THRESHOLDS[track]
    spacing = min(13, 66 // threshold)
    markup = '<rect class="{}" x="{}" y="{}" width="{}" height="10"/>'
    boxes = []
    for index in range(threshold):
        style = "box last" if index == threshold - 1 else "box"
        boxes.append(html(markup, style, 261 + spacing * index, y - 9, spacing - 3))
    return join(label(232, y, track, "small"), boxes)


def complication_loop() -> Html:
    """Draw a diagram of how one complication can lead to another.

    A complication can fill a track, such as stress. A full track forces a roll called a Suffering
    move, which can bring a new complication.
    """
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
