"""Gives each game's pages that game's header and link-preview title.

The theme's templates cannot read a `Game` record, so they draw the header of a page that belongs to
no game. A page is a game's if it is in the game's folder, or has `game: NAME` in its front matter.
"""

import re
from collections.abc import Sequence
from html import escape, unescape
from pathlib import Path

from jteam.book.game import Game
from jteam.book.widget_context import SITE_ROOT

_TOPIC_LINK = re.compile(
    r'<a class="topic" href="[^"]*" data-page-game="(?P<game>[^"]*)"(?P<attributes>[^>]*)>'
    r"\s*(?P<emblem><svg.*?</svg>).*?</a>",
    re.DOTALL,
)
_PREVIEW_TITLE = re.compile(r'(?<=<meta property="og:title" content=")[^"]*')


def _topic_link(game: Game, plain_link: re.Match[str]) -> str:
    """Return the header's link to a game. A game that has no emblem keeps the site's emblem."""
    emblem = game.emblem.read_text(encoding="utf-8") if game.emblem else plain_link["emblem"]
    title = escape(game.title)
    return (
        f'<a class="topic {game.name}" href="{SITE_ROOT}{game.name}/" data-game="{title}"'
        f' data-face="{game.name}"{plain_link["attributes"]}>{emblem.strip()} {title}</a>'
    )


def _with_game_in_preview(game: Game, page: str) -> str:
    def with_game(title: re.Match[str]) -> str:
        return title[0] if game.title in unescape(title[0]) else f"{escape(game.title)}: {title[0]}"

    return _PREVIEW_TITLE.sub(with_game, page, count=1)


def add(site: Path, games: Sequence[Game]) -> None:
    """Rewrite the header of each built page that belongs to one of these games."""
    by_name = {game.name: game for game in games}
    for file in site.rglob("*.html"):
        page = file.read_text(encoding="utf-8")
        link = _TOPIC_LINK.search(page)
        if not link:
            continue
        game = by_name.get(link["game"] or file.relative_to(site).parts[0])
        if game:
            page = page[: link.start()] + _topic_link(game, link) + page[link.end() :]
            file.write_text(_with_game_in_preview(game, page), encoding="utf-8", newline="\n")
