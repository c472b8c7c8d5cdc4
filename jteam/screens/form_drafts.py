"""Saves a play screen's half-filled forms with the campaign, and restores them on return."""

from jteam.screens.browser_message_types import PlayEvent
from jteam.storage.loaded_campaign import OpenCampaign

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""

_CAMPAIGN = "campaign"
"""The field of a screen's inputs that holds the id of the campaign that they belong to."""


def restore(event: PlayEvent, opened: OpenCampaign) -> None:
    """Refill a play screen's forms with what the reader last entered on that screen.

    This changes `event["states"]` in place. Forms that are already up to date are left alone.
    """
    screen = event.get("screen", "")
    state = event["states"].get(screen)
    if state is None:
        return
    draft = opened.draft(screen)
    # An Undo or Redo on another page may have changed the draft.
    is_revised = DRAFT_REVISION in draft and draft[DRAFT_REVISION] != state.get(DRAFT_REVISION)
    is_for_another_campaign = state.get(_CAMPAIGN, opened.id) != opened.id
    if not state or is_for_another_campaign or is_revised:
        state.clear()
        state.update(draft)


def keep(event: PlayEvent, opened: OpenCampaign) -> bool:
    """Save a play screen's half-filled forms, so that the reader can come back to them.

    Nothing is saved unless `event` came from a widget. Return True if the reader is on a play
    screen of a stored campaign, even if nothing was saved.
    """
    screen = event.get("screen", "")
    if screen not in event["states"] or not opened.is_stored:
        return False
    event["states"][screen][_CAMPAIGN] = opened.id
    if event.get("widget"):
        opened.save_draft(screen, event["states"][screen])
    return True
