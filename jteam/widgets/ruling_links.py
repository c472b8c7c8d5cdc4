"""Links from an answer to the rulings that bore on it. Each name is an anchor on a rulings page."""

from jteam.memo import remembered
from jteam.rulings import ruling
from jteam.widgets.html import Html, html


@remembered
def ruling_links(root: str, names: tuple[str, ...]) -> Html | None:
    used = [ruling(name) for index, name in enumerate(names) if name not in names[:index]]
    links = [
        html('<a href="{}{}/rulings/#{}">{}</a> ', root, r.game, r.name, r.title) for r in used
    ]
    return html('<p class="rulings-used"><span>Rulings</span> {}</p>', links) if links else None
