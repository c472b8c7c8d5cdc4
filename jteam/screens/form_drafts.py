"""Saves a play screen's half-filled forms with the campaign, and restores them on return."""

from jteam.screens.play_events_and_replies import PlayEvent
from jteam.storage.open_campaign import OpenCampaign

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""

_CAMPAIGN = "campaign"
"""The field of a screen's inputs that holds the id of the campaign that they belong to."""


def restore(event: PlayEvent, opened: OpenCampaign) -> None:
    """Refill a play screen's fields in `event` from the copy saved with the campaign `opened`.

    This happens only if the event's own fields are empty, if they belong to another campaign, or if
    an Undo or Redo on another page has since changed the saved copy. This also tells the campaign's
    undo history which page the tab is on.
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
    """Save a play screen's fields with the campaign `opened`, if the event ran an action.

    Return True if the page has a play screen and its campaign is in storage, and otherwise False.
    """
    screen = event.get("screen", "")
    if screen not in event["states"] or not opened.is_stored:
        return False
    event["states"][screen][_CAMPAIGN] = opened.id
    if event.get("widget"):
        opened.save_draft(screen, event["states"][screen])
    return True
