"""A link and its QR code, which the shell compresses and draws."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Flag
from jteam.hints import Callable
from jteam.merge import merge_units
from jteam.screens.widget import PlayWidget
from jteam.storage.open_campaign import OpenCampaign
from jteam.storage.share_links import LinkDocument

WITH_NOTES = Flag("Include the notes")
_FILE = "Save it as a file and send that instead."
_REMARKS = {
    "code": "Scan this, or send the link.",
    "no_code": "This is too long for a QR code.",
    "code_lacks_notes": "The notes are too long for a QR code, so only the link carries them.",
    "code_lacks_rolls": "The QR code has room for only the latest rolls, and the link has more.",
    "link_lacks_rolls": "The link has room for only the latest of this evening’s rolls."
    " To send them all, save it as a file.",
    "long_link": f"The link is over {limits.CHAT_LETTERS:,} characters, which is too long for"
    f" Discord and some other chats. {_FILE}",
    "no_link": f"This is too large for a link. {_FILE}",
}
_FILE_BUTTON = controls.share_button("Save as a file", "link", "download")
_CODE = html(
    '<div class="code" id="shared-code">'
    '<canvas class="qr" role="img" aria-label="QR code"></canvas><p class="hint"></p>'
    '<div class="row" hidden>{}</div></div>',
    _FILE_BUTTON,
)


def offer(widget: PlayWidget, title: str, screen: str, shared: LinkDocument, *more: object) -> Html:
    """Draw what opens under "Share". The link leads to this `screen`."""
    context = widget.context
    context.reply["sharing"] = {
        "title": title,
        "page": f"{context.root}play/{screen}/",
        "whole": shared.whole,
        "brief": shared.brief,
        "needed": shared.needed,
        "remarks": _REMARKS,
    }
    buttons = []
    if len(shared.whole.encode()) <= limits.LINK_BYTES or shared.needed:
        if context.event.get("can_share"):
            buttons.append(controls.share_button("Send…", "link", "share", "primary"))
        buttons.append(controls.share_button("Copy link", "link", "copy"))
    return controls.unfolded(widget, "sharing", more, _CODE, controls.row(buttons))


def of_sheet(
    widget: PlayWidget,
    subject: str,
    screen: str,
    make: Callable[[OpenCampaign, str, bool], LinkDocument],
) -> Html:
    """Offer the link that `make` gives for one sheet. The widget has the field `with_notes`.

    The notes may be the referee's secrets, so they go only if asked for, each time anew.
    """
    widget.keep_for(subject, "with_notes")
    units = merge_units.units_of(widget.campaign, subject)
    with_notes = bool(units["notes"]) and widget.text("with_notes") == "yes"
    choice = units["notes"] and controls.checkbox(widget, "with_notes")
    shared = make(widget.context.open_campaign, subject, with_notes)
    return offer(widget, units["name"], screen, shared, choice)
