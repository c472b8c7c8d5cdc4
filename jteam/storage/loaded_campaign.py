"""A campaign that has been read from storage, and the saving of changes to it.

A save never overwrites the stored JSON. It writes under a new key, and deletes the keys that it had
read. So two browser tabs that save at once leave two saves, and the next tab to see both merges
them.
"""

from jteam import limits
from jteam.merge import change_tracking
from jteam.merge.change_tracking import Author
from jteam.merge.mergeable_parts import COLLECTIONS
from jteam.merge.versioned_campaign import CampaignCopy, EditHistories
from jteam.play import schema
from jteam.play.records import EMPTY, Campaign, id_from
from jteam.storage import (
    campaign_json_reader,
    campaign_json_writer,
    campaign_summaries,
    describe_campaign,
    play_screen_names,
)
from jteam.storage.action_time_and_screen import ActionContext, day_of_play
from jteam.storage.campaign_json_reader import Parsed
from jteam.storage.campaign_summaries import Summary
from jteam.storage.key_value_store import Found, KeyValueStore, log_prefix_of, time_key, under
from jteam.storage.restore_points import RestorePoints
from jteam.storage.undo_steps import UndoSteps
from jteam.typing_compat import Literal

_UNREADABLE = "It cannot be read, and is kept as it was."
_AS_ONE_TAB_HAD_IT = "As one tab had it, when two played at once"


class OpenCampaign:
    """A campaign open in this tab, with its undo history, restore points and saved inputs.

    Its `condition` is "editable", "newer" or "unreadable". A "newer" campaign was saved by a later
    release of the site, and is read-only. An "unreadable" campaign is kept untouched, and the
    reader's changes go into a new campaign.
    """

    def __init__(self, storage: KeyValueStore | None = None, campaign_id: str = "") -> None:
        self.storage = storage or KeyValueStore()
        self._last_time = 0
        self.stale = False
        """Whether storage may have changed since this campaign was read."""
        self._start_empty(campaign_id)

    def _start_empty(self, campaign_id: str) -> None:
        self.id = campaign_id
        self.copy = CampaignCopy(campaign_id, EMPTY, {})
        self.prefix = f"live/{campaign_id}/"
        self.condition: Literal["editable", "unreadable", "newer"] = "editable"
        self.problem = ""
        """Why the campaign cannot be edited, in words for the reader, or "" if it can."""
        self.undo_steps = UndoSteps(self.storage, campaign_id)
        self.restore_points = RestorePoints(self.storage, campaign_id)
        self.tabs_clashed = False
        """Whether merging two tabs has overwritten a change, and the reader has not been told."""
        self._document_keys: list[str] = []
        self._known_to_other_tabs: Campaign | None = None
        """The last state that other tabs have seen, used to tell whether a merge loses a change."""
        self._drafts: Found = {}

    @property
    def campaign(self) -> Campaign:
        return self.copy.campaign

    @property
    def summary(self) -> Summary:
        return campaign_summaries.read(self.storage, self.id)

    @property
    def is_editable(self) -> bool:
        return self.condition == "editable"

    @property
    def is_stored(self) -> bool:
        """Whether the campaign is in storage. A new campaign is stored by its first change."""
        return bool(self.storage.index.get("about/" + self.id))

    @property
    def is_deleted(self) -> bool:
        return bool(self.storage.index.get("bin/" + self.id))

    def undelete(self) -> None:
        """Bring the campaign back, if it has been deleted."""
        if self.is_deleted:
            self.storage.put("index/bin/" + self.id, None)

    def save_summary(self, summary: Summary) -> None:
        campaign_summaries.write(self.storage, self.id, summary)

    def next_time(self, action: ActionContext) -> int:
        """Return the action's time in milliseconds, raised if need be so that no time repeats.

        Each result is later than the one before, so two calls at time 1000 give 1000 and 1001.
        Storage keys are made from these times, and must sort in the order in which they were made.
        """
        self._last_time = max(action.now, self._last_time + 1)
        return self._last_time

    def author(self, action: ActionContext) -> Author:
        """Return this device's name and the current time, for recording who made a change.

        A device has a separate name in each campaign. The name is chosen at random when it is first
        needed.
        """
        summary = self.summary
        if not summary["device"]:
            summary["device"] = action.new_id("device " + self.id)[:6]
            if self.is_stored and self.is_editable:
                self.save_summary(summary)
        return Author(summary["device"], action.now)

    def refresh(self, action: ActionContext) -> None:
        """Read the campaign from storage again, to pick up what other tabs have written."""
        stored = self.storage.read(self.prefix)
        documents = under("save/", stored)
        keys = sorted(documents)
        self.restore_points.refresh(stored)
        self._last_time = max(self._last_time, self.summary["played"])
        if keys and keys != self._document_keys:
            self.condition = "editable"
            self.problem = ""
            copies = [self._read(documents[key]) for key in keys]
            from_others = [
                copy for key, copy in zip(keys, copies) if key not in self._document_keys
            ]
            if len(copies) > 1 and self.is_editable:
                self._merge_tabs(keys, copies, action)
            else:
                self.copy = copies[-1]
                self._document_keys = keys
            self._known_to_other_tabs = (from_others[-1] if from_others else copies[0]).campaign
        elif not action.unsaved:
            self._known_to_other_tabs = self.campaign
        if self.is_editable:
            self.undo_steps.refresh(stored)
            self._drafts = under("draft/", stored)
        self.stale = False

    def _read(self, parsed: Parsed) -> CampaignCopy:
        """Return the campaign in a stored save.

        If a newer release wrote the save, return only the part that can be read. If the save is
        damaged, return the campaign that is already loaded. In both cases, set `self.condition` and
        `self.problem`.
        """
        try:
            copy = campaign_json_reader.read(parsed)
            return CampaignCopy(self.id, copy.campaign, copy.versions)
        except campaign_json_reader.NewerVersionError as error:
            self.condition = "newer"
            self.problem = str(error)
            return CampaignCopy(self.id, campaign_json_reader.readable_part(parsed["value"]), {})
        except ValueError as error:
            self.condition = "unreadable"
            self.problem = schema.explain(error)
            return self.copy

    def _merge_tabs(
        self, keys: list[str], copies: list[CampaignCopy], action: ActionContext
    ) -> None:
        """Merge the saves that several browser tabs made at once, and store the result."""
        from jteam.merge import merging  # rarely needed, and slow to import

        self._document_keys = keys
        merged = merging.merge_tabs(copies, Author(self.author(action).device, 0))
        try:
            campaign_json_reader.check(merged.campaign)
        except ValueError:  # the merged campaign is over a limit, so the last copy wins
            merged = copies[-1]
        for key, copy in zip(keys, copies):
            if merging.loses_a_change(merged, copy, self._known_to_other_tabs):
                self.tabs_clashed = True
                self.restore_points.add(key, _AS_ONE_TAB_HAD_IT, action.when, copy)
        # Two tabs that do the same merge get the same key, so they leave no new pair to merge.
        last_time = keys[-1].partition(".")[0]
        merged_key = last_time + "." + id_from(" ".join(keys))
        self._write(merged, campaign_json_writer.pieces(merged), merged_key, self.summary, "")

    def save(
        self,
        campaign: Campaign,
        action: ActionContext,
        new_histories: "EditHistories | None" = None,
        restore_reason: str = "",
    ) -> None:
        """Store the changed campaign, or raise `ValueError` if it is invalid or too large.

        Args:
            new_histories: The record of which devices changed each value, as after a merge. If this
                is None, every change is recorded as made by this device.
            restore_reason: If given, the old campaign is kept under this label, so that the reader
                can go back to it.
        """
        if self.condition == "newer":
            # A check changes no sheet, so it can still be rolled and shown.
            if campaign != self.campaign | {"checks": campaign["checks"]}:
                raise ValueError(campaign_json_reader.READ_ONLY)
            self.copy = CampaignCopy(self.id, campaign, {})
            return
        campaign_json_reader.check(campaign, self.campaign)
        before = self.copy
        author = self.author(action)
        if new_histories is None:
            new_histories = change_tracking.after_play(
                before.versions, before.campaign, campaign, author
            )
        campaign_id = self.id if self.is_editable else action.new_id("campaign")
        copy = CampaignCopy(campaign_id, campaign, new_histories)
        pieces, size = campaign_json_writer.write(copy)
        if size > limits.SAVE_BYTES and size > campaign_json_writer.size(before):
            megabytes = limits.SAVE_BYTES // 10**6
            raise ValueError(f"A campaign holds {megabytes} MB. Shorten some notes.")
        if campaign_id != self.id:
            self._continue_as_new_campaign(campaign_id)
        summary = self.summary
        today = day_of_play(action.when)
        starts_a_day = summary["day"] != today and before.campaign != EMPTY
        if not self.is_stored:
            summary["born"] = action.now
            self.storage.put("index/current", campaign_id)
        elif restore_reason or starts_a_day:
            key = time_key(self.next_time(action), action.new_id("point"))
            self.restore_points.add(key, restore_reason or "Start of play", action.when, before)
        time = self.next_time(action)
        summary |= {"device": author.device, "played": time, "when": action.when, "day": today}
        self.undelete()
        self._write(copy, pieces, time_key(time, action.new_id("save")), summary, action.screen)

    def _continue_as_new_campaign(self, new_id: str) -> None:
        """Switch to an empty campaign with the id `new_id`, because the stored one cannot be read.

        The unreadable campaign stays in storage, and its log is copied to the new campaign.
        """
        self.save_summary(self.summary | {"standing": _UNREADABLE})
        self.storage.copy_all(log_prefix_of(self.id), log_prefix_of(new_id))
        self._start_empty(new_id)

    def create(self, copy: CampaignCopy, action: ActionContext, key: str, screen: str = "") -> None:
        """Store `copy`, such as an imported backup, as the first save of this campaign.

        `key` is the name to give the save in the browser's storage.
        """
        summary = self.summary | {"device": self.author(action).device, "when": action.when}
        summary |= {"born": summary["born"] or action.now, "played": action.now}
        copy = CampaignCopy(self.id, copy.campaign, copy.versions)
        self._write(copy, campaign_json_writer.pieces(copy), key, summary, screen)

    def _write(
        self,
        copy: CampaignCopy,
        json_pieces: list[str],
        save_name: str,
        summary: Summary,
        screen: str,
    ) -> None:
        """Save the campaign, delete its earlier saves, and update its summary.

        `json_pieces` is the campaign's JSON text, split into several strings.
        """
        campaign = copy.campaign
        for old_key in self._document_keys:
            self.storage.put(f"{self.prefix}save/{old_key}", None)
        self.storage.put_json(f"{self.prefix}save/{save_name}", json_pieces)
        same_people = all(set(campaign[name]) == set(self.campaign[name]) for name in COLLECTIONS)
        if not same_people or len(self._document_keys) != 1:
            people = sorted(campaign["characters"]) + sorted(campaign["crew"])
            self.storage.put("people/" + self.id, people)
        summary |= {"name": campaign["name"], "standing": describe_campaign.status(campaign)}
        summary["screen"] = play_screen_names.screen_to_resume(campaign, screen, summary["screen"])
        self.save_summary(summary)
        self.copy = copy
        self._document_keys = [save_name]

    def draft(self, screen: str) -> dict[str, str]:
        """Return the inputs that the reader left half entered on a play screen."""
        stored = self._drafts.get(screen, {}).get("value")
        if not isinstance(stored, dict):
            return {}
        return {field: text for field, text in stored.items() if field and type(text) is str}

    def save_draft(self, screen: str, state: dict[str, str]) -> None:
        """Store a play screen's half-entered inputs, if they have changed."""
        changed = state != self._drafts.get(screen, {}).get("value")
        if changed and self.is_stored and self.is_editable:
            self._drafts[screen] = {"value": dict(state)}
            self.storage.put(f"{self.prefix}draft/{screen}", state)
