"""The base classes of every widget that reads or changes the open campaign."""

from jteam.book.widget import Widget
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.typing_compat import Callable, Concatenate, ParamSpec

P = ParamSpec("P")


class InCampaign:
    """A mixin that lets a widget read the open campaign, and change it with `do`."""

    context: PlayContext

    @property
    def campaign(self) -> Campaign:
        return self.context.campaign

    def do(
        self, command: Callable[Concatenate[Campaign, P], Played], *given: P.args, **named: P.kwargs
    ) -> Played:
        """Call `command(campaign, ...)`, and make the campaign that it returns the current one.

        `command` is a function from `jteam.play`. Its change is later saved and logged, and can be
        undone.
        """
        return self.context.do(command(self.context.campaign, *given, **named))


class PlayWidget(InCampaign, Widget):
    """The base class of widgets that need an open campaign, such as the play screens."""

    context: PlayContext


class PlayComponent(PlayWidget):
    """A part of a larger widget, with actions of its own, that can use the open campaign."""

    def __init__(self, owner: Widget, name: str) -> None:
        self.owner = owner
        self.become_part_of(owner, name)
