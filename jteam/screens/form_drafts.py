"""Saves a play screen's half-filled forms with the campaign, and restores them on return."""

from jteam.screens.browser_message_types import PlayEvent
from jteam.storage.loaded_campaign import OpenCampaign

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""

_CAMPAIGN = "campaign"
"""The field of a screen's inputs that holds the id of the campaign that they belong to."""


def restore(event: PlayEvent, opened: OpenCampaign) -> None:
    """Refill a play screen's fields with the draft that is saved in the campaign.

    A draft is what the reader last entered on that screen. The fields are in `event`, and are
    changed in place. They are refilled only if:

    - they are empty, or
    - they were filled in for another campaign, or
    - an Undo or Redo on another page has changed the draft.

    Also tell the undo history which page is open, because some actions can be undone only on the
    page where they were made.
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
    """Save what the reader has entered on a play screen, as a draft in their campaign.

    The draft is saved only when the reader uses a widget, for example by tapping a button.

    Return whether the page can have a draft, even if nothing was saved this time. A page can have a
    draft if it has a play screen and its campaign is in storage.
    """
    screen = event.get("screen", "")
    if screen not in event["states"] or not opened.is_stored:
        return False
    event["states"][screen][_CAMPAIGN] = opened.id
    if event.get("widget"):
        opened.save_draft(screen, event["states"][screen])
    return True
