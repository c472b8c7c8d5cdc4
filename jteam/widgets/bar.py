"""The bar at the foot of the window: undo, trouble with storage, and a link's switches."""

from jteam.rulings import Rulings
from jteam.saves import changes, document
from jteam.widgets import controls
from jteam.widgets.html import Html, aria, html
from jteam.widgets.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

CHANGES_WORTH_A_BACKUP = 40
DAYS_WORTH_A_BACKUP = 3
DAY = 86_400_000


def link_rulings(state: dict[str, str]) -> dict[str, str]:
    return {key[7:]: setting for key, setting in state.items() if key.startswith("ruling.")}


def _described(switch: str, setting: str) -> str:
    from jteam.widgets.switch import described  # most pages never need it

    return described(switch, setting)


class Bar(Widget):
    def follow_link(self, query: "Sequence[Sequence[str]]") -> None:
        for switch, setting in link_rulings({pair[0]: pair[1] for pair in query}).items():
            try:
                self.context.link_rulings[switch] = Rulings(**{switch: setting})[switch]
            except ValueError as error:
                self.state["refused"] = f"Part of this link was not applied. {error}"

    def _differing(self) -> list[tuple[str, str]]:
        own = self.context.own_rulings
        return sorted(
            [item for item in self.context.link_rulings.items() if own[item[0]] != item[1]]
        )

    def do_keep(self) -> None:
        for switch, setting in self._differing():
            self.context.draft.put(("rulings", switch), setting)
            self.context.draft.log(_described(switch, setting))
        self.context.link_rulings.clear()
        self.context.tell("The link’s rulings are now yours.")

    def do_decline(self) -> None:
        self.context.link_rulings.clear()
        self.context.tell("Back to your own rulings.")

    def do_dismiss(self) -> None:
        self.state.pop("refused", None)

    def do_later(self) -> None:
        self.context.effects["backup"] = "later"

    def do_undo(self) -> None:
        self._travel("undo", "Undid")

    def do_redo(self) -> None:
        self._travel("redo", "Redid")

    def _travel(self, way: str, done: str) -> None:
        context, draft = self.context, self.context.draft
        step = context.event.get(way + "_step")
        if not step:
            context.tell(f"Nothing to {way}.")
            return
        moves = changes.reverse(step["changes"]) if way == "undo" else step["changes"]
        try:
            save = changes.apply(draft.save, moves)
            document.check(save, draft.save)
        except ValueError:
            context.effects["history"] = "drop_" + way
            context.tell(f"Cannot {way} “{step['label']}”: another tab has changed it since.")
            return
        draft.save = save
        log = step.get("log")
        if log:
            draft.log_change = (
                log if way == "redo" else {"add": log["remove"], "remove": log["add"]}
            )
        draft.log(f"{done}: {step['label']}")
        context.effects["history"] = way
        context.tell(f"{done}: {step['label']}")

    def do_export(self) -> None:
        from jteam.widgets.export import export  # most pages never need it

        export(self.context)

    def _storage_trouble(self) -> object:
        store, event = self.context.store, self.context.event
        more = controls.link(self, "play/backup/", "What to do")
        if store.condition == "newer":
            return ["Read-only: your save is from a newer version of this site. ", more]
        if store.condition == "unreadable":
            return ["Play is not saved: the stored save cannot be read, and is left alone. ", more]
        if event.get("unsaved") or event.get("log_unsaved"):
            what = "Play" if event.get("unsaved") else "The log"
            return f"{what} is not saved: this browser’s storage is full or blocked."
        return None

    def _backup_is_due(self) -> bool:
        event = self.context.event
        backup = event.get("backup", {})
        if not event.get("playing") or not (self.save["characters"] or self.save["crew"]):
            return False
        unprompted = backup.get("changes", 0) - backup.get("snoozed", 0)
        stale = event["now"] - backup.get("since", event["now"]) >= DAYS_WORTH_A_BACKUP * DAY
        return bool(unprompted >= CHANGES_WORTH_A_BACKUP or (unprompted and stale))

    def _notices(self) -> list[Html]:
        notices = []
        trouble = self._storage_trouble()
        back_up = controls.button("Back up now", "export", needs="log")
        if trouble:
            notices.append(html('<div class="trouble"><p>{}</p>{}</div>', trouble, back_up))
        elif self._backup_is_due():
            later = controls.button("Later", "later", "quiet")
            notices.append(html("<div><p>Play is not backed up.</p>{}{}</div>", back_up, later))
        if "refused" in self.state:
            dismiss = controls.button("OK", "dismiss")
            notices.append(
                html("<div><p data-error>{}</p>{}</div>", self.state["refused"], dismiss)
            )
        if self._differing():
            notices.append(
                html(
                    '<div><p class="long">This link has its own rulings. {}.</p>{}{}</div>',
                    ". ".join([_described(*item) for item in self._differing()]),
                    controls.button("Keep them", "keep"),
                    controls.button("Use mine", "decline"),
                )
            )
        return notices

    def _history(self) -> Html | None:
        labels = self.context.event.get("history", {})
        if not (self.context.event.get("playing") or labels.get("here")):
            return None
        buttons = [
            html(
                '<button type="button" class="btn {0}" data-do="{0}" data-with="{0}_step"'
                ' aria-disabled="{1}"><b>{2}</b> <span>{3}</span></button>',
                title.lower(),
                aria(not labels.get(title.lower())),
                title,
                labels.get(title.lower(), [])[-1:],
            )
            for title in ("Undo", "Redo")
        ]
        return html('<div class="history">{}</div>', buttons)

    def view(self) -> Html:
        return html("{}{}{}", self._notices(), controls.error(self), self._history())
