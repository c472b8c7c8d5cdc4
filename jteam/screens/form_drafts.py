"""Saves a play screen's half-filled forms with the campaign, and restores them on return."""

from jteam.screens.browser_message_types import PlayEvent
from jteam.storage.loaded_campaign import OpenCampaign

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""

_CAMPAIGN = "campaign"
"""The field of a screen's inputs that holds the id of the campaign that they belong to."""


def restore(event: PlayEvent, opened: OpenCampaign) -> None:
    """Refill a play screen's form with what the reader last entered on that screen.

    Those entries are saved with the campaign, and are called the draft. The draft replaces the
    form's values in `event`, but only in these cases:

    - The form is empty.
    - The form was filled in for another campaign.
    - An Undo or Redo on another page has changed the draft.

    This function also tells the undo history which page is open. Some actions can be undone only on
    the page where they were made.
    """
    screen = event.get("screen", "")
    opened.undo_steps.set_page(event.get("page", ""), event.get("tab", ""), bool(screen))
    state = event["states"].get(screen)
    if state is None:
        return
    draft = opened.draft(screen)
    is_revised = DRAFT_REVISION in draft and draft[DRAFT_REVISION] != state.get(DRAFT_REVISION)
    if not state or state.get(_CAMPAIGN, opened.id) != opened.id or is_revised:
        state.clear()
        state.update(draft)


def keep(event: PlayEvent, opened: OpenCampaign) -> bool:
    """Save a play screen's half-filled forms in the campaign, so they can be restored.

    The forms are saved only if `event` came from using a widget, such as tapping a button.

    Return True if the page has a play screen and its campaign is in storage, even when nothing was
    saved this time.
    """
    screen = event.get("screen", "")
    if screen not in event["states"] or not opened.is_stored:
        return False
    event["states"][screen][_CAMPAIGN] = opened.id
    if event.get("widget"):
        opened.save_draft(screen, event["states"][screen])
    return True
