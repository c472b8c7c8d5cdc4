"""Saves a play screen's half-filled forms with the campaign, and restores them on return."""

from jteam.screens.play_events_and_replies import PlayEvent
from jteam.storage.open_campaign import OpenCampaign

DRAFT_REVISION = "revision"
"""The field of a screen's stored inputs that changes when another page's Undo has altered them."""

_CAMPAIGN = "campaign"
"""The field of a screen's inputs that holds the id of the campaign that they belong to."""


def restore(event: PlayEvent, opened: OpenCampaign) -> None:
    """Refill a play screen's fields in `event` from the draft saved with the campaign.

    The draft is used in any of these cases:

    - The event's fields are empty.
    - The event's fields belong to a different campaign from `opened`.
    - An Undo or Redo on another page has changed the draft.

    On every call, the undo history is told which page this tab is on.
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
    """Save a play screen's fields as a draft in the campaign `opened`.

    The draft is saved only when the event ran an action. Return whether there could be a draft at
    all: the page must have a play screen, and the campaign must be in storage.
    """
    screen = event.get("screen", "")
    if screen not in event["states"] or not opened.is_stored:
        return False
    event["states"][screen][_CAMPAIGN] = opened.id
    if event.get("widget"):
        opened.save_draft(screen, event["states"][screen])
    return True
