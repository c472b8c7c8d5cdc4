"""The bar at the foot of the window: undo, trouble with storage, and a link's switches."""

from jteam import words
from jteam.hints import Sequence
from jteam.play import switches
from jteam.play.history import Way
from jteam.rulings import DEFAULTS
from jteam.widgets import controls
from jteam.widgets.html import Html, aria, html
from jteam.widgets.widget import Widget

CHANGES_WORTH_A_BACKUP = 40
DAYS_WORTH_A_BACKUP = 3
DAY = 86_400_000


def link_rulings(state: dict[str, str]) -> dict[str, str]:
    return {key[7:]: setting for key, setting in state.items() if key.startswith("ruling.")}


class Bar(Widget):
    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        for switch, setting in sorted(link_rulings({pair[0]: pair[1] for pair in query}).items()):
            try:
                settings = {switch: DEFAULTS.switched(switch, setting)[switch]}
                self.context.use_link_rulings(self.context.link_rulings | settings)
            except ValueError as error:
                self.state["refused"] = f"Part of this link was not applied. {error}"

    def _differing(self) -> list[tuple[str, str]]:
        own, linked = self.context.own["rulings"], sorted(self.context.link_rulings.items())
        return [(name, value) for name, value in linked if own.get(name, DEFAULTS[name]) != value]

    def do_keep(self) -> None:
        differing = self._differing()
        self.context.use_link_rulings({})
        for switch, setting in differing:
            self.context.do(switches.set_switch(self.context.own, switch, setting))
        self.context.tell("The link’s rulings are now yours.")

    def do_decline(self) -> None:
        self.context.use_link_rulings({})
        self.context.tell("Back to your own rulings.")

    def do_dismiss(self) -> None:
        self.forget("refused")

    def do_later(self) -> None:
        self.context.reply["backup"] = "later"

    def do_undo(self) -> None:
        self.context.travel("undo")

    def do_redo(self) -> None:
        self.context.travel("redo")

    def do_export(self) -> None:
        from jteam.widgets.campaign.export import export  # most pages never need it

        export(self.context)

    def _storage_trouble(self) -> object:
        condition, event = self.context.store.condition, self.context.event
        if condition != "sound":
            newer = "Read-only: your save is from a newer version of this site. "
            unreadable = "Play is not saved: the stored save cannot be read, and is left alone. "
            more = controls.link(self, "play/backup/", "What to do")
            return [newer if condition == "newer" else unreadable, more]
        what = "Play" if event.get("unsaved") else "The log" if event.get("log_unsaved") else ""
        return what and f"{what} is not saved: this browser’s storage is full or blocked."

    def _backup_is_due(self) -> bool:
        event, campaign = self.context.event, self.campaign
        if not event.get("playing") or not (campaign["characters"] or campaign["crew"]):
            return False
        backup = event.get("backup", {})
        unprompted = backup.get("changes", 0) - backup.get("snoozed", 0)
        stale = event["now"] - backup.get("since", event["now"]) >= DAYS_WORTH_A_BACKUP * DAY
        return unprompted >= CHANGES_WORTH_A_BACKUP or bool(unprompted and stale)

    def _notices(self) -> list[Html]:
        notices, trouble = [], self._storage_trouble()
        if trouble or self._backup_is_due():
            back_up = controls.button("Back up now", "export", needs="log")
            later = not trouble and controls.button("Later", "later", "quiet")
            text, style = (trouble, "trouble") if trouble else ("Play is not backed up.", "")
            notices.append(html('<div class="{}"><p>{}</p>{}{}</div>', style, text, back_up, later))
        if "refused" in self.state:
            dismiss = controls.button("OK", "dismiss")
            refusal = html("<div><p data-error>{}</p>{}</div>", self.state["refused"], dismiss)
            notices.append(refusal)
        if self.context.link_rulings and self._differing():
            listed = ". ".join([switches.described(*item) for item in self._differing()])
            buttons = [controls.button("Keep them", "keep"), controls.button("Use mine", "decline")]
            text = f"This link has its own rulings. {listed}."
            notices.append(html('<div><p class="long">{}</p>{}</div>', text, buttons))
        return notices

    def _button(self, way: Way) -> Html:
        step = self.context.history.next(way)
        markup = '<button type="button" class="btn {0}" data-do="{0}" aria-disabled="{1}">'
        markup += "<b>{2}</b> <span>{3}</span></button>"
        return html(markup, way, aria(not step), words.capital(way), step and step["label"])

    def view(self) -> Html:
        buttons = self.context.offers_undo() and [self._button("undo"), self._button("redo")]
        history = buttons and html('<div class="history">{}</div>', buttons)
        return html("{}{}{}", self._notices(), controls.error(self), history)
