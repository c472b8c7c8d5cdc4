"""The row of tabs that leads from one of the referee's screens to another."""

from jteam import words
from jteam.book.html import NOTHING, Content, Html, html
from jteam.caching import cached
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.storage import play_screen_names

GAME_SCREENS = ("party", "fight", "crew")
"""The referee's screens that belong to one game, in the order of their tabs."""

_CURRENT = html(' aria-current="page"')


def tabs(context: PlayContext, screen: str) -> Html:
    """Draw the tabs for this screen. Once a campaign uses one game, the other's tabs are hidden."""
    used = play_screen_names.used_by(context.campaign) or GAME_SCREENS
    game_tabs = tuple([tab for tab in GAME_SCREENS if tab in used or tab == screen])
    current = "campaigns" if screen in play_screen_names.CAMPAIGNS_SCREENS else screen
    return _tabs(context.root, current, game_tabs, context.index.title(context.open_campaign))


@cached
def _tabs(root: str, current: str, game_tabs: tuple[str, ...], campaign_name: str) -> Html:
    labels: list[tuple[str, Content]] = [(tab, words.capital(tab)) for tab in game_tabs]
    labels.append(("log", "Log"))
    labels.append(("campaigns", html("Campaigns <small><bdi>{}</bdi></small>", campaign_name)))
    markup = '<a class="to-{1}" href="{0}play/{1}/"{2}>{3}</a>'
    links = [
        html(markup, root, tab, _CURRENT if tab == current else NOTHING, label)
        for tab, label in labels
    ]
    return html('<nav class="tabs" aria-label="Play screens">{}</nav>', links)
