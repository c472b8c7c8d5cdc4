"""What is easier seen than read, drawn from the package, and each game's line art."""

from jteam import janus, parsing, words
from jteam.book.html import Html, html
from jteam.janus import example, experience, stats, wounds
from jteam.spacecrew import moves, suffering
from site_plugins.project import PLUGINS

_LINE = 15


def _figure(height: int, described: str, caption: str, *parts: object) -> Html:
    markup = '<figure class="drawing" data-search-exclude><svg viewBox="0 0 340 {}" role="img"'
    markup += ' aria-label="{}">{}</svg><figcaption>{}</figcaption></figure>'
    return html(markup, height, described, parts, caption)


def _text(x: int, y: int, text: str, style: str = "") -> Html:
    return html('<text x="{}" y="{}" class="{}">{}</text>', x, y, style, text)


def _step(x: int, y: int, title: str, *lines: str, width: int = 128, height: int = 46) -> Html:
    """A box whose middle is at `x` and whose top is at `y`."""
    markup = '<rect x="{}" y="{}" width="{}" height="{}" rx="4"/>'
    box = html(markup, x - width // 2, y, width, height)
    small = [_text(x, y + 20 + _LINE * n, line, "small") for n, line in enumerate(lines, 1)]
    return html("{}{}{}", box, _text(x, y + 19, title, "strong"), small)


def _arrow(x: int, y: int, *moves_by: tuple[int, int]) -> Html:
    """A line from (x, y) by level or upright stretches, with a head at its end."""
    dx, dy = [(n > 0) - (n < 0) for n in moves_by[-1]]
    left, right = (-7 * dx - 4 * dy, -7 * dy - 4 * dx), (-7 * dx + 4 * dy, -7 * dy + 4 * dx)
    stretches = "".join(f"l{across} {down}" for across, down in moves_by)
    head = f"m{left[0]} {left[1]}l{-left[0]} {-left[1]}l{right[0]} {right[1]}"
    return html('<path class="arrow" d="M{} {}{}{}"/>', x, y, stretches, head)


def _see_saw(x: int, y: int, pair: tuple[str, str]) -> Html:
    first, second = [
        janus.modifier(example.THRUDD, [pole]).terms[0].parts[0].value for pole in pair
    ]
    lift = 15 * first // max(stats.SCORES)
    parts: list[object] = [html('<path d="M{} {}l8 17h-16z"/>', x, y + 2)]
    parts.append(html('<path class="beam" d="M{} {}l140 {}"/>', x - 70, y - lift, 2 * lift))
    for side, pole, value in ((-1, pair[0], first), (1, pair[1], second)):
        tone = "good" if value > 0 else "bad" if value else ""
        shown = words.signed(value) if value else "0"
        parts.append(_text(x + 52 * side, y + side * lift - 10, shown, "number " + tone))
        parts.append(_text(x + 42 * side, y + 35, pole, "strong" if value > 0 else ""))
    return html("{}", parts)


def _pairs() -> Html:
    see_saws = [
        _see_saw(83 + 174 * (n % 2), 42 + 84 * (n // 2), p) for n, p in enumerate(stats.PAIRS)
    ]
    described = f"A see-saw for each pair, tipped by {example.THRUDD.briefly()}."
    caption = "Thrudd’s stats. Each score helps with one pole as much as it hurts with the other."
    return _figure(84 * -(-len(see_saws) // 2), described, caption, see_saws)


def _modifier() -> Html:
    """Thrudd's rifle shot, as the page on the modifier works it out."""
    call, xp, boxes = ("Physical", "Ranged"), experience.STEPS[1], wounds.PYRAMID[0]
    body, far = [janus.modifier(example.THRUDD, [pole]).terms[0].parts[0].value for pole in call]
    shot = janus.modifier(example.THRUDD, call, xp, boxes)
    from_stats = shot.terms[0]
    summed = sum(part.value for part in from_stats.parts)
    signed = words.signed
    steps = [
        ("1. Add or subtract", f"Physical {signed(body)}, Ranged {signed(far)}", body + far),
        ("2. Broad or Focused", f"Focused {signed(summed - body - far)}", summed),
        ("3. Divide", f"by {from_stats.divisor}, the number of poles called", from_stats.value),
        (
            "4. Experience and penalties",
            f"Rifles {signed(experience.bonus(xp))}, wounds {signed(wounds.penalty(boxes))}",
            shot.total,
        ),
    ]
    parts: list[object] = []
    for index, (title, detail, total) in enumerate(steps):
        top, is_last = 4 + 68 * index, index == len(steps) - 1
        parts.append(_step(122, top, title, detail, width=236))
        parts.append(_text(290, top + 17, "modifier" if is_last else "so far", "small"))
        parts.append(_text(290, top + 37, signed(total), "number good" if is_last else "number"))
        if not is_last:
            parts.append(_arrow(122, top + 46, (0, 20)))
    described = " ".join(f"{title}: {detail}, making {signed(n)}." for title, detail, n in steps)
    return _figure(258, described, "Thrudd’s rifle shot, from his stats to his modifier.", parts)


def _round() -> Html:
    described = (
        "Roll for initiative. Its holder attacks, and the other side counterattacks. If only the"
        " counterattack wounded, initiative passes. Then the next round starts."
    )
    parts = [
        _step(72, 4, "Roll initiative", "once a fight"),
        _arrow(136, 27, (66, 0)),
        _step(268, 4, "Attack", "by its holder"),
        _arrow(300, 50, (0, 38)),
        _step(268, 90, "Counterattack", "by the other side"),
        _arrow(300, 136, (0, 38)),
        _step(244, 176, "Did only the", width=176),
        _text(244, 211, "counterattack wound?", "strong"),
        [_arrow(156, 199, (-84, 0), (0, -61)), _text(114, 192, "yes", "note")],
        _step(72, 90, "Initiative passes", "to the other side", width=136),
        [_arrow(72, 90, (0, -20), (164, 0), (0, -18)), _text(118, 65, "next round", "note")],
        [_arrow(176, 176, (0, -104)), _text(188, 160, "no", "note")],
    ]
    return _figure(226, described, "Rounds go on until one side stops or falls.", parts)


def _track(y: int, track: str) -> Html:
    boxes = suffering.THRESHOLDS[track]
    size = min(13, 66 // boxes)
    markup = '<rect class="{}" x="{}" y="{}" width="{}" height="10"/>'
    row = [
        html(markup, "box last" if n == boxes - 1 else "box", 261 + size * n, y - 9, size - 3)
        for n in range(boxes)
    ]
    return html("{}{}", _text(232, y, track, "small"), row)


def _loop() -> Html:
    weak = moves.BAND_TITLES[moves.BANDS[1]]
    described = (
        f"A move’s {weak} brings a complication, which marks a track. A full track calls for a"
        " Suffering move, and that can bring another complication."
    )
    parts = [
        _step(72, 4, "Move", "such as a risk", width=136),
        [_arrow(140, 27, (62, 0)), _text(170, 20, weak, "note")],
        _step(268, 4, "Complication", "picked from a list"),
        [_arrow(280, 50, (0, 48)), _text(305, 78, "marks", "note")],
        _step(268, 100, "Tracks", height=30 + _LINE * len(suffering.TRACKS)),
        [_track(135 + _LINE * n, track) for n, track in enumerate(suffering.TRACKS)],
        [_arrow(204, 148, (-62, 0)), _text(174, 141, "full", "note")],
        _step(72, 124, "Suffering move", "one for each track", width=136),
        _arrow(72, 124, (0, -40), (160, 0), (0, -32)),
        _text(148, 77, f"a {weak} on the stress roll", "note"),
    ]
    return _figure(180, described, "How one roll leads to the next.", parts)


def drawing(name: str) -> Html:
    known = {"pairs": _pairs, "modifier": _modifier, "round": _round, "loop": _loop}
    return known[parsing.choice("The drawing", name, sorted(known))]()


def art(name: str) -> str:
    files = {file.stem: file for file in (PLUGINS / "art").glob("*.svg")}
    source = files[parsing.choice("The picture", name, sorted(files))].read_text(encoding="utf-8")
    return f'<div class="art" data-search-exclude>{" ".join(source.split())}</div>'
