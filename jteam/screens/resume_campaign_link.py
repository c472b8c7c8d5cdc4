"""The home page's link that continues the current campaign, or offers to start one."""

from jteam.book.html import Content, Html, html
from jteam.screens.widget_base_classes import PlayWidget


class ResumeLink(PlayWidget):
    """A link to the play screen that was last used, or to Campaigns if none has been used."""

    def _link(self, screen: str, title: Content, detail: str) -> Html:
        markup = '<a href="{}play/{}/"><b>{}</b> <small>{}</small></a>'
        return html(markup, self.context.root, screen, title, detail)

    def view(self) -> Html:
        open_campaign = self.context.open_campaign
        summary = open_campaign.summary
        if not summary["screen"]:
            return self._link("campaigns", "Play a campaign", "Sheets and a log, on this device.")
        title = html("Continue <bdi>{}</bdi>", self.context.index.title(open_campaign))
        return self._link(summary["screen"], title, summary["standing"])
