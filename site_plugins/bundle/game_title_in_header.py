"""Puts a game's emblem and title in the header of each of its pages.

It also names the game on the page's `<body>`, for the styles and for search, and adds the title to
the preview that appears when someone shares a link to the page. It edits the built HTML, because
the theme's templates cannot read a `Game` object.
"""

import re
from html import escape, unescape
from urllib.parse import quote

from jteam.book.game import Game
from jteam.book.widget_context import SITE_ROOT
from site_plugins.bundle.read_built_pages import BuiltPage
from site_plugins.calculator_and_table_registry import Site

_TOPIC_LINK = re.compile(
    r'<a class="topic" href="[^"]*" data-page-game="(?P<game>[^"]*)"(?P<attributes>[^>]*)>'
    r"\s*(?P<emblem><svg.*?</svg>).*?</a>",
    re.DOTALL,
)
_PREVIEW_TITLE = re.compile(r'(?<=<meta property="og:title" content=")[^"]*')


def _topic_link(game: Game, plain_link: re.Match[str], site_emblem: str) -> str:
    """Return the header's link to a game. A game that has no emblem keeps the site's emblem."""
    emblem = game.emblem.read_text(encoding="utf-8") if game.emblem else site_emblem
    title = escape(game.title)
    return (
        f'<a class="topic {game.name}" href="{SITE_ROOT}{game.home}" data-game="{title}"'
        f"{plain_link['attributes']}>{emblem.strip()} {title}</a>"
    )


def _with_game_in_preview(game: Game, page: str) -> str:
    def with_game(title: re.Match[str]) -> str:
        return title[0] if game.title in unescape(title[0]) else f"{escape(game.title)}: {title[0]}"

    return _PREVIEW_TITLE.sub(with_game, page, count=1)


def add(page: BuiltPage, site: Site) -> None:
    """Put the site's emblem in a page's header. A game's page gets the game's emblem and title."""
    link = _TOPIC_LINK.search(page.text)
    if not link:
        return
    picture = site.project.settings.emblem
    emblem = f'<img src="{SITE_ROOT}{quote(picture)}" alt="">' if picture else link["emblem"]
    # A page belongs to the game that its front matter names, or else to the game of its folder.
    of_folder = [game for game in site.games if page.path.startswith(game.home)]
    game = site.game_called(link["game"]) or next(iter(of_folder), None)
    topic = _topic_link(game, link, emblem) if game else link[0].replace(link["emblem"], emblem)
    page.text = page.text[: link.start()] + topic + page.text[link.end() :]
    if game:
        page.text = _with_game_in_preview(game, page.text)
        page.add_body_attribute("data-game-name", game.name)
