"""Making a backup, from the Campaigns screen or from the bottom bar.

A web page cannot tell whether a downloaded file was saved. So a download counts as a backup only
after the reader confirms that they have the file.
"""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.storage import campaign_summaries

_RELOAD_ADVICE = (
    "Reloading the page usually cures this, and keeps your latest play. Then export again."
)
_RELOAD_BUTTON = html(
    '<button type="button" class="btn primary" data-reload>Reload the page</button>'
)


class BackupExport(PlayComponent):
    """The buttons that download a backup file, and then ask whether the file arrived.

    `state["packed"]` holds the text of that question, or an error message.
    """

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "export")

    def button(self, label: str, scope: str, style: str = "") -> Html:
        """Draw a button that downloads a backup file.

        `scope` is "all" to back up every campaign, or "one" for just the open campaign.
        """
        return controls.button(label, f"{self.route}pack|{scope}|download", style)

    def _campaigns_in(self, scope: str) -> list[str]:
        """Return the ids of the campaigns to back up.

        The open campaign goes last, so that an import on a new device ends with it open.
        """
        open_campaign = self.context.open_campaign
        ids = []
        if scope == "all":
            ids = [key for key, _ in self.context.index.listed() if key != open_campaign.id]
        self._merge_rival_saves(ids)
        ids.reverse()
        if open_campaign.is_stored:
            ids.append(open_campaign.id)
        return ids

    def _merge_rival_saves(self, campaign_ids: list[str]) -> None:
        """Merge the two saves of any campaign that two browser tabs saved at the same time."""
        index = self.context.index
        stored_keys = index.storage.read("live/|keys")
        for campaign_id in campaign_ids:
            saves = [key for key in stored_keys if key.startswith(campaign_id + "/save/")]
            if len(saves) > 1:
                index.open(campaign_id, self.context.action)

    def do_pack(self, scope: str, delivery: str) -> None:
        """Ask the page's JavaScript to make a backup.

        `scope` is "all" to back up every campaign, or "one" for just the open campaign. `delivery`
        is "download", or "hold" to keep the backup ready for the clipboard.
        """
        ids = self._campaigns_in(scope)
        storage = self.context.index.storage
        counts = [f"{key}:{campaign_summaries.read(storage, key)['changes']}" for key in ids]
        self.forget("packed")
        # "abc:12 xyz:3" means that the file holds 12 new changes to campaign "abc", and 3 to "xyz".
        # They count as backed up once the reader confirms that they have the file.
        self.state["packed.changes"] = " ".join(counts)
        self.state["packed.which"] = scope
        contents = "backup" if scope == "all" else "campaign"
        file_name = f"jteam-{contents}-{self.context.when[:10]}.json"
        self.context.reply["make_backup"] = {
            "name": file_name,
            "campaigns": ids,
            "scripts": scope == "all",
            "download": delivery == "download",
            "then": f"{self.route}packed|{delivery}|{file_name}",
        }

    def do_packed(self, delivery: str, file_name: str, outcome: str, entries_left_out: str) -> None:
        """Tell the reader how the browser's attempt to make a backup went.

        `outcome` is one of these:

        - "made": it worked. After a download, the reader is asked to confirm that it arrived.
        - "large": the backup would be too large.
        - "incomplete": some storage could not be read, so only part of a backup was made.
        - "unread": storage could not be read, and no backup was made.
        """
        if outcome == "large":
            megabytes = limits.IMPORT_BYTES // 10**6
            raise ValueError(f"A backup holds {megabytes} MB. Export the campaigns one at a time.")
        self.state["packed.outcome"] = outcome
        if outcome != "made":
            self.forget("packed.changes")
            self.state["packed"] = self._failure_message(outcome)
        elif delivery == "download":
            self.state["packed"] = _download_question(file_name, int(entries_left_out))
        else:
            self.state["packed"] = ""
        self.context.say(self.state["packed"] or "It is ready to copy.")
        self.reveal("packed")

    def _failure_message(self, outcome: str) -> str:
        if outcome == "unread":
            return f"This browser’s storage cannot be read, so no backup was made. {_RELOAD_ADVICE}"
        missing = "the stored log"
        if self.state.get("packed.which") == "all":
            missing += ", any other campaigns and your scripts"
        return (
            "This is not a full backup, because this browser’s storage cannot be read."
            f" The export has this campaign as it stands, but lacks {missing}. {_RELOAD_ADVICE}"
        )

    def do_confirm(self) -> None:
        """Mark the exported campaigns as backed up, when the reader confirms the download."""
        for packed in self.state.get("packed.changes", "").split():
            campaign_id, _, changes = packed.partition(":")
            self._record_backup(campaign_id, int(changes))
        self.forget("packed")
        self.context.show_and_say("Good. That counts as a backup.")

    def _record_backup(self, campaign_id: str, changes_backed_up: int) -> None:
        """Record that a campaign was backed up just now.

        `changes_backed_up` is how many changes the new backup file holds that had not been backed
        up before.
        """
        storage = self.context.index.storage
        action = self.context.action
        summary = campaign_summaries.read(storage, campaign_id)
        # Any changes made after the file was created still need backing up.
        changes_left = max(0, summary["changes"] - changes_backed_up)
        summary |= {
            "changes": changes_left,
            "since": action.now if changes_left else 0,
            "snoozed": 0,
            "backed_up": action.now,
            "backed_up_when": action.when,
        }
        if storage.index.get("about/" + campaign_id):
            campaign_summaries.write(storage, campaign_id, summary)
        if campaign_id == self.context.open_campaign.id and not changes_left:
            self.context.reply["backed_up"] = True

    def do_dismiss(self) -> None:
        self.forget("packed")

    def view(self) -> Html:
        outcome = self.state.get("packed.outcome")
        if outcome in ("incomplete", "unread"):
            buttons = [_RELOAD_BUTTON]
        else:
            buttons = [controls.button("Yes, I have the file", self.route + "confirm", "primary")]
        if outcome != "unread":
            if self.context.event.get("can_share"):
                buttons.append(controls.share_button("Send it…", "backup", "share"))
            buttons.append(controls.share_button("Copy its text", "backup", "copy"))
        buttons.append(controls.button("Not now", self.route + "dismiss", "quiet"))
        markup = '<p class="long">{}</p><div class="row" id="{}">{}</div>'
        return html(markup, self.state["packed"], self.element_id("packed"), buttons)


def _download_question(file_name: str, entries_left_out: int) -> str:
    sentences = [f"The browser was asked to download {file_name}."]
    if entries_left_out:
        count = words.count(entries_left_out, "log entry", "log entries")
        sentences.append(f"The oldest {count} did not fit.")
    sentences.append("Is the file there?")
    return " ".join(sentences)
