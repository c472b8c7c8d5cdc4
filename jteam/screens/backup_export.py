"""Making a backup, from the Campaigns screen or from the bar.

A page cannot tell whether a download was kept, so it counts as a backup once the reader says so.
"""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.storage import summaries

_CURE = "Reloading the page usually cures this, and keeps your latest play. Then export again."
_RELOAD = html('<button type="button" class="btn primary" data-reload>Reload the page</button>')


class Export(PlayComponent):
    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "export")

    def button(self, label: str, which: str, style: str = "") -> Html:
        return controls.button(label, f"{self.route}pack|{which}|download", style)

    def do_pack(self, which: str, how: str) -> None:
        """Have "all" or "one" put together, and then "download" it or "hold" it."""
        context, index, own = self.context, self.context.index, self.context.open_campaign.id
        others = [key for key, _ in index.listed() if key != own and which == "all"]
        # The open campaign goes last, so that an import on a new device ends in it.
        keys = others[::-1] + [own] * context.open_campaign.is_stored
        live = index.storage.read("live/|keys")
        for key in others:
            if len([name for name in live if name.startswith(key + "/save/")]) > 1:
                index.open(key, context.action)  # which merges them
        self.forget("packed")
        name = f"jteam-{'backup' if which == 'all' else 'campaign'}-{context.when[:10]}.json"
        counts = [f"{key}:{summaries.read(index.storage, key)['changes']}" for key in keys]
        self.state["packed.changes"] = " ".join(counts)
        self.state["packed.which"] = which
        context.reply["pack"] = {
            "name": name,
            "campaigns": keys,
            "scripts": which == "all",
            "download": how == "download",
            "then": f"{self.route}packed|{how}|{name}",
        }

    def do_packed(self, how: str, name: str, outcome: str, left_out: str) -> None:
        if outcome == "large":
            most = limits.IMPORT_BYTES // 10**6
            raise ValueError(f"A backup holds {most} MB. Export the campaigns one at a time.")
        self.state["packed.outcome"] = outcome
        if outcome != "made":
            self.forget("packed.changes")
            self.state["packed"] = self._what_is_missing(outcome)
        elif how == "download":
            count = words.count(int(left_out), "log entry", "log entries")
            trimmed = "" if left_out == "0" else f" The oldest {count} did not fit."
            asked = f"The browser was asked to download {name}.{trimmed} Is the file there?"
            self.state["packed"] = asked
        else:
            self.state["packed"] = ""
        self.context.say(self.state["packed"] or "It is ready to copy.")
        self.reveal("packed")

    def _what_is_missing(self, outcome: str) -> str:
        if outcome == "unread":
            return f"This browser’s storage cannot be read, so no backup was made. {_CURE}"
        missing = "the stored log"
        if self.state.get("packed.which") == "all":
            missing += ", any other campaigns and your scripts"
        return (
            "This is not a full backup, because this browser’s storage cannot be read."
            f" The export has this campaign as it stands, but lacks {missing}. {_CURE}"
        )

    def do_confirm(self) -> None:
        storage, action = self.context.index.storage, self.context.action
        for packed in self.state.get("packed.changes", "").split():
            key, _, count = packed.partition(":")
            summary = summaries.read(storage, key)
            left = max(0, summary["changes"] - int(count))
            summary |= {"changes": left, "since": action.now if left else 0, "snoozed": 0}
            summary |= {"backed_up": action.now, "backed_up_when": action.when}
            if storage.index.get("about/" + key):
                storage.put("index/about/" + key, summary)
            if key == self.context.open_campaign.id and not left:
                self.context.reply["backed_up"] = True
        self.forget("packed")
        self.context.tell("Good. That counts as a backup.")

    def do_dismiss(self) -> None:
        self.forget("packed")

    def view(self) -> Html:
        outcome = self.state.get("packed.outcome")
        if outcome in ("incomplete", "unread"):
            buttons = [_RELOAD]
        else:
            buttons = [controls.button("Yes, I have the file", self.route + "confirm", "primary")]
        if outcome != "unread":
            if self.context.event.get("can_share"):
                buttons.append(controls.share_button("Send it…", "backup", "share"))
            buttons.append(controls.share_button("Copy its text", "backup", "copy"))
        buttons.append(controls.button("Not now", self.route + "dismiss", "quiet"))
        markup = '<p class="long">{}</p><div class="row" id="{}">{}</div>'
        return html(markup, self.state["packed"], self.element_id("packed"), buttons)
