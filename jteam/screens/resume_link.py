"""On the home page: the way back into the current campaign, or into a first one."""

from jteam.book.html import Html, html
from jteam.screens.widget import PlayWidget


class ResumeLink(PlayWidget):
    def view(self) -> Html:
        context, summary = self.context, self.context.open_campaign.summary
        markup = '<a href="{}play/{}/"><b>{}</b> <small>{}</small></a>'
        if summary["screen"]:
            title = html("Continue <bdi>{}</bdi>", context.index.title(context.open_campaign))
            return html(markup, context.root, summary["screen"], title, summary["standing"])
        invitation = "Sheets and a log, on this device."
        return html(markup, context.root, "campaigns", "Play a campaign", invitation)
