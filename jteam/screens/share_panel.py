"""The panel that shares campaign data as a link and a QR code, both built by JavaScript."""

from jteam import limits
from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html
from jteam.fields import Flag
from jteam.merge import mergeable_parts
from jteam.screens.widget_base_classes import PlayWidget
from jteam.storage.loaded_campaign import OpenCampaign
from jteam.storage.share_links import LinkDocument
from jteam.typing_compat import Callable

WITH_NOTES = Flag("Include the notes")
_SEND_A_FILE = "Save it as a file and send that instead."
_REMARKS = {
    "code": "Scan this, or send the link.",
    "no_code": "This is too long for a QR code.",
    "code_lacks_notes": "The notes are too long for a QR code, so only the link carries them.",
    "code_lacks_rolls": "The QR code has room for only the latest rolls, and the link has more.",
    "link_lacks_rolls": "The link has room for only the latest of this evening’s rolls."
    " To send them all, save it as a file.",
    "long_link": f"The link is over {limits.CHAT_LETTERS:,} characters, which is too long for"
    f" Discord and some other chats. {_SEND_A_FILE}",
    "no_link": f"This is too large for a link. {_SEND_A_FILE}",
}
"""The shell shows one of these under the QR code, once it knows how much fits."""

_FILE_BUTTON = controls.share_button("Save as a file", "link", "download")
_QR_CODE = html(
    '<div class="code" id="shared-code">'
    '<canvas class="qr" role="img" aria-label="QR code"></canvas><p class="hint"></p>'
    '<div class="row" hidden>{}</div></div>',
    _FILE_BUTTON,
)


def for_document(
    widget: PlayWidget, title: str, screen: str, document: LinkDocument, intro: Content = None
) -> Html:
    """Draw a QR code and buttons for sharing a link that contains the data in `document`.

    Whoever follows the link arrives at the play screen named `screen`.
    """
    context = widget.context
    context.reply["sharing"] = {
        "title": title,
        "page": f"{context.root}play/{screen}/",
        "whole": document.whole,
        "brief": document.brief,
        "needed": document.needed,
        "remarks": _REMARKS,
    }
    buttons = []
    has_rolls_to_drop = document.needed > 0
    if has_rolls_to_drop or len(document.whole.encode()) <= limits.LINK_BYTES:
        if context.event.get("can_share"):
            buttons.append(controls.share_button("Send…", "link", "share", "primary"))
        buttons.append(controls.share_button("Copy link", "link", "copy"))
    return controls.unfolded(widget, "sharing", intro, _QR_CODE, controls.row(buttons))


def for_sheet(
    widget: PlayWidget,
    sheet_path: str,
    screen: str,
    make_document: Callable[[OpenCampaign, str, bool], LinkDocument],
) -> Html:
    """Draw a QR code and buttons for sharing one character sheet as a link.

    `sheet_path` identifies the sheet, as in "crew/ID". `widget` must declare a `with_notes` field,
    for the "Include the notes" checkbox.
    """
    widget.keep_for(sheet_path, "with_notes")
    sheet = mergeable_parts.values_of(widget.campaign, sheet_path)
    # The notes may hold the referee's secrets, so they are shared only on request.
    with_notes = bool(sheet["notes"]) and widget.text("with_notes") == "yes"
    checkbox = controls.checkbox(widget, "with_notes") if sheet["notes"] else NOTHING
    document = make_document(widget.context.open_campaign, sheet_path, with_notes)
    return for_document(widget, sheet["name"], screen, document, checkbox)
