"""A link and its QR code, which the shell compresses and draws."""

from jteam import limits
from jteam.fields import Flag
from jteam.merge import merge_units as subjects
from jteam.storage import sharing
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.widget import Widget

WITH_NOTES = Flag("Include the notes")
_REMARKS = {
    "whole": "Scan this, or send the link.",
    "brief": "The notes are too long for a QR code, so only the link carries them.",
    "none": "This is too long for a QR code. Send the link.",
}
_CODE = html(
    '<div class="code" id="shared-code">'
    '<canvas class="qr" role="img" aria-label="QR code"></canvas><p class="hint"></p></div>'
)


def offer(widget: Widget, title: str, screen: str, whole: str, brief: str, *more: object) -> Html:
    """What opens under "Share". The link leads to this `screen`."""
    context = widget.context
    if len(whole.encode()) > limits.LINK_BYTES:
        refusal = controls.notice("This is too large for a link. Export a backup file instead.")
        return controls.unfolded(widget, "sharing", refusal)
    context.reply["sharing"] = {"title": title, "page": f"{context.root}play/{screen}/",
        "whole": whole, "brief": brief, "remarks": _REMARKS}  # fmt: skip
    send = context.event.get("can_share") and controls.handing_over(
        "Send…", "link", "share", "primary"
    )
    buttons = controls.row(send, controls.handing_over("Copy link", "link", "copy"))
    return controls.unfolded(widget, "sharing", more, _CODE, buttons)


def of_sheet(widget: Widget, subject: str, screen: str) -> Html:
    """Offer a link to one sheet. The widget has the field `with_notes`.

    The notes may be the referee's secrets, so they go only if asked for, each time anew.
    """
    widget.keep_for(subject, "with_notes")
    with_notes, without_notes = sharing.of_sheet(widget.context.open_campaign.copy, subject)
    values = subjects.values(widget.campaign, subject)
    text = with_notes if values["notes"] and widget.text("with_notes") == "yes" else without_notes
    choice = values["notes"] and controls.checkbox(widget, "with_notes")
    return offer(widget, values["name"], screen, text, without_notes, choice)
