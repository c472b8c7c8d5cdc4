"""The bar at the foot of the window: undo, what the reader should know, and a link's switches.

On a play screen, the bar keeps one line for messages even when it has none, so that a notice
neither moves the dice pad nor covers it. A notice must fit on that line on a phone.
"""

import json

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, aria, html
from jteam.hints import Sequence
from jteam.play import switches
from jteam.play.facts import Fact
from jteam.play.history import Way
from jteam.rulings import DEFAULTS
from jteam.screens import log_corrections
from jteam.screens.widget import PlayWidget
from jteam.storage import play_screens, summaries
from jteam.storage.action_context import DAY

_DAYS_BETWEEN_REMINDERS = 3
_BACK_UP = controls.button("Back up now", "export/pack|all|download")
_ALL_IS_WELL = "Play is saved on this device as you tap."
_REFERENCE_PARTS = {
    "party": "#targets",
    "character": "#targets",
    "fight": "#damage",
    "crew": "#moves",
    "crewmate": "#moves",
}
"""The heading at which the quick reference opens from each screen. Others open it at the top."""


def link_rulings(state: dict[str, str]) -> dict[str, str]:
    return {key[7:]: setting for key, setting in state.items() if key.startswith("ruling.")}


def _notice(text: object, buttons: object, style: str = "") -> Html:
    return html('<div class="message-line {}"><p>{}</p>{}</div>', style, text, buttons)


def _is_stale(since: object, now: int) -> bool:
    return not isinstance(since, int) or now - since >= _DAYS_BETWEEN_REMINDERS * DAY


class Bar(PlayWidget):
    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        self.forget("packed")
        for switch, setting in sorted(link_rulings({pair[0]: pair[1] for pair in query}).items()):
            try:
                settings = {switch: DEFAULTS.switched(switch, setting)[switch]}
                self.context.use_link_rulings(self.context.link_rulings | settings)
            except ValueError as error:
                self.state["refused"] = f"Part of this link was not applied. {error}"

    def _differing(self) -> list[tuple[str, str]]:
        own, linked = (
            self.context.stored_campaign["rulings"],
            sorted(self.context.link_rulings.items()),
        )
        return [(name, value) for name, value in linked if own.get(name, DEFAULTS[name]) != value]

    def do_keep(self) -> None:
        differing = self._differing()
        self.context.use_link_rulings({})
        for switch, setting in differing:
            self.context.do(switches.set_switch(self.context.stored_campaign, switch, setting))
        self.context.tell("The link’s rulings are now yours.")

    def do_decline(self) -> None:
        self.context.use_link_rulings({})
        self.context.tell("Back to your own rulings.")

    def do_dismiss(self) -> None:
        self.forget("refused")

    def do_later(self) -> None:
        open_campaign, now = self.context.open_campaign, self.context.action.now
        open_campaign.save_summary(
            open_campaign.summary | {"snoozed": open_campaign.summary["changes"], "since": now}
        )

    def do_install_later(self) -> None:
        self.context.index.storage.put("index/install_later", self.context.action.now)

    def do_follow(self) -> None:
        index = self.context.index
        self.context.switch_to(index.open(index.current(), self.context.action))

    def do_stay(self) -> None:
        self.state["stays"] = self.context.index.current()

    def do_log_roll(self, entry_json: str) -> None:
        """Log a roll that was made before play had loaded. The event has the roll's time and seed.

        Another tab may have logged it already, and then this rewords that entry if need be.
        """
        entry = json.loads(entry_json)
        fact = Fact(entry["title"], entry["lines"], rule=entry.get("rule", ""))
        logged = log_corrections.find_by_seed(self.context, self.context.seed)
        if not logged or logged["title"] != fact.title:
            log_corrections.correct(self.context, logged, fact, fact.title)
        self.context.say("")

    def do_undo(self) -> None:
        self.context.travel("undo")

    def do_redo(self) -> None:
        self.context.travel("redo")

    def export(self) -> PlayWidget:
        from jteam.screens.backup_export import Export  # loaded on demand

        return Export(self)

    def _link_to_backup(self, label: str) -> Html:
        return html('<a class="btn" href="{}play/backup/">{}</a>', self.context.root, label)

    def _trouble(self) -> object:
        open_campaign, event = self.context.open_campaign, self.context.event
        if not open_campaign.is_editable:
            newer = "Read-only: this campaign is from a newer version of the site."
            unreadable = "The stored campaign cannot be read, and is left alone."
            text = newer if open_campaign.condition == "newer" else unreadable
            return _notice(text, self._link_to_backup("What to do"), "trouble")
        what = "Play" if event.get("unsaved") else "The log" if event.get("log_unsaved") else ""
        text = f"{what} is not saved: browser storage is full or blocked."
        return what and _notice(text, _BACK_UP, "trouble")

    def _other_campaign(self) -> object:
        """Another tab has deleted this campaign, or has switched to a different one."""
        index, open_campaign = self.context.index, self.context.open_campaign
        if open_campaign.is_deleted:
            return _notice(
                "This campaign was deleted in another tab. Playing on brings it back.", []
            )
        current = index.current()
        if self.context.action.screen or current in ("", open_campaign.id, self.state.get("stays")):
            return None
        titles = {key: summary["name"] for key, summary in index.listed()}
        follow = controls.button("Use " + titles[current], "follow")
        text = f"This tab is still in {index.title(open_campaign)}."
        return _notice(text, [follow, controls.button("Stay", "stay", "quiet")])

    def _advice(self) -> object:
        """How to keep a campaign that has sheets safe. It is given only on the play screens."""
        context, now = self.context, self.context.action.now
        has_sheets = self.campaign["characters"] or self.campaign["crew"]
        if context.action.screen in ("",) + play_screens.CAMPAIGNS_SCREENS or not has_sheets:
            return None
        asked = context.index.storage.index.get("install_later")
        if context.event.get("safari") == "tab" and _is_stale(asked, now):
            how = self._link_to_backup("Keep it safe")
            later = controls.button("Later", "install_later", "quiet")
            return _notice("Safari erases this after a week away.", [how, later])
        summary = context.open_campaign.summary
        if not summaries.has_an_evening_to_lose(summary, now, summary["snoozed"]):
            return None
        return _notice(
            "Play is not backed up.", [_BACK_UP, controls.button("Later", "later", "quiet")]
        )

    def _message_line(self) -> object:
        """The most pressing of the notices that come unasked."""
        notice = self._trouble() or self._other_campaign()
        if not notice and "packed" not in self.state:
            notice = self._advice()
        if not notice and self.context.action.screen:
            return _notice(_ALL_IS_WELL, None, "calm")
        return notice

    def _questions(self) -> list[object]:
        """Return the prompts for the reader's own backup or link, which stay until answered."""
        notices: list[object] = [controls.error(self)]
        if "packed" in self.state:
            notices.append(html('<div class="packed">{}</div>', self.export().view()))
        if "refused" in self.state:
            dismiss = controls.button("OK", "dismiss")
            refusal = html("<div><p data-error>{}</p>{}</div>", self.state["refused"], dismiss)
            notices.append(refusal)
        if self.context.link_rulings and self._differing():
            listed = ". ".join([switches.described(*item) for item in self._differing()])
            buttons = [
                controls.button("Save these rulings", "keep"),
                controls.button("Use my rulings", "decline"),
            ]
            text = f"This link has its own rulings. {listed}."
            notices.append(html('<div><p class="long">{}</p>{}</div>', text, buttons))
        return notices

    def _button(self, way: Way) -> Html:
        step = self.context.history.next(way)
        markup = '<button type="button" class="btn {0}" data-do="{0}" aria-disabled="{1}">'
        markup += "<b>{2}</b> <span>{3}</span></button>"
        return html(markup, way, aria(not step), words.capital(way), step and step["label"])

    def _reference(self) -> object:
        screen = self.context.action.screen
        game = screen and play_screens.game_of(screen, self.campaign)
        markup = '<a class="btn" data-over href="{}{}/reference/{}">Rules</a>'
        return game and html(markup, self.context.root, game, _REFERENCE_PARTS.get(screen, ""))

    def view(self) -> Html:
        buttons = self.context.offers_undo() and [self._button("undo"), self._button("redo")]
        history = buttons and html('<div class="history">{}{}</div>', buttons, self._reference())
        markup = '<div class="notices {}">{}{}</div>{}'
        style = "in-play" if self.context.action.screen else ""
        return html(markup, style, self._questions(), self._message_line(), history)
