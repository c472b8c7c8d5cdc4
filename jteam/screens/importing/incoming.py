"""A backup or a shared link: what it would change, the questions that it raises, and taking it in.

Each campaign in it is looked at, and then taken, by an action of its own, so that only one is ever
in memory.
"""

from jteam import words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import FieldError
from jteam.fields import Choice, Field, Flag
from jteam.merge.comparing import Answer
from jteam.play import schema
from jteam.screens.context import IMPORT
from jteam.screens.importing import apply_import as importing
from jteam.screens.importing import preview
from jteam.screens.importing import preview_view as questions
from jteam.screens.importing.pending_import import SCRIPTS, UNANSWERED, PendingImport, answer_field
from jteam.screens.importing.preview import Preview
from jteam.screens.widget import PlayComponent, PlayWidget
from jteam.storage import document, play_screens
from jteam.storage.importing.incoming_copy import IncomingCopy

_ANSWERS: dict[str, Answer] = {"mine": "mine", "theirs": "theirs", "sum": "sum"}
_ANSWER = Choice("The answer", [(name, name) for name in [UNANSWERED] + sorted(_ANSWERS)])
_INCLUDE = Flag("Import it")
_IN_THE_APP = "For the home-screen app, paste the link into Import there."


class Incoming(PlayComponent):
    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "incoming")

    @property
    def _pending(self) -> PendingImport:
        pending = self.context.memory.get(IMPORT)
        if not isinstance(pending, PendingImport):
            raise ValueError("There is nothing to import. Open the file or the link again.")
        return pending

    def kind(self, field: str) -> Field[object]:
        return _INCLUDE if field.startswith("include.") else _ANSWER

    def text(self, field: str) -> str:
        if field.startswith("include."):
            return _INCLUDE.show(self._pending.is_included(field.partition(".")[2]))
        return self._pending.choices.get(field, UNANSWERED)

    def do_set(self, field: str, text: str) -> None:
        self._pending.choices[field] = self.kind(field).tidy(text)

    def do_by_hand(self) -> None:
        choices = self._pending.choices
        choices["by_hand"] = "" if choices.get("by_hand") else "yes"

    def do_answer_all(self, item: str, answer: str) -> None:
        pending = self._pending
        for row in pending.previews[item].rows:
            if not row.automatic and answer in dict(row.options):
                pending.choices[answer_field(item, row)] = answer

    def _refusal(self, error: ValueError) -> Preview:
        is_link = self._pending.staged["is_link"]
        what = "link cannot be opened" if is_link else "backup cannot be imported"
        return Preview("refused", "", f"This {what}. {schema.explain(error)}")

    def do_open(self) -> None:
        staged = self.context.event["staged"]
        pending = self.context.memory[IMPORT] = PendingImport(staged)
        try:
            document.version_of(staged["header"])
            if not (pending.count or staged.get("new_scripts") or staged.get("other_scripts")):
                raise ValueError("It holds no campaign, and no script that is new here.")
        except ValueError as error:
            pending.show("0", self._refusal(error))
            self._announce()
        else:
            self.do_look("0")

    def _look_at(self, number: int) -> tuple[IncomingCopy | None, Preview]:
        pending, context = self._pending, self.context
        prefix, is_link = f"{pending.staged['under']}{number}/", pending.staged["is_link"]
        try:
            incoming = IncomingCopy(context.index, prefix, is_link, context.action)
        except ValueError as error:
            if pending.count == 1:
                return None, self._refusal(error)
            return None, Preview("refused", f"Campaign {number + 1}", schema.explain(error))
        if pending.choices.get("joins_here") and not incoming.target:
            incoming.join_open_campaign()
        return incoming, preview.of(incoming, context.index)

    def do_look(self, item: str) -> None:
        pending, number = self._pending, int(item)
        if number < pending.count:
            pending.show(item, self._look_at(number)[1])
        if number + 1 < pending.count:
            self.context.reply["next"] = f"{self.route}look|{number + 1}"
            return
        new, differing = (
            pending.staged.get("new_scripts", 0),
            pending.staged.get("other_scripts", []),
        )
        if new or differing:
            pending.show(SCRIPTS, preview.of_scripts(new, differing))
        self._announce()

    def do_join(self) -> None:
        """Look at a shared sheet again, as one for the open campaign."""
        self._pending.choices["joins_here"] = "yes"
        self.do_look("0")

    def _announce(self) -> None:
        self._pending.is_ready = True
        said = [
            text for _, each in self._pending.still_to_take() for text in (each.title, each.remark)
        ]
        self.context.say(words.sentences([text for text in said if text]))
        self.reveal("arrival")

    def _check_answered(self) -> None:
        pending = self._pending
        for item, shown in pending.still_to_take():
            for row in shown.rows if pending.is_included(item) else ():
                if pending.answer(item, row) == UNANSWERED:
                    raise FieldError("Choose one of these first.", answer_field(item, row))

    def _answers(self, item: str, how: str) -> dict[str, Answer]:
        pending = self._pending
        rows = pending.previews[item].rows
        if how != "update":
            return {row.key: "theirs" for row in rows}
        return {row.key: _ANSWERS[pending.answer(item, row)] for row in rows}

    def do_take(self, how: str) -> None:
        """`how` is "update" by the answers, "replace" with the copy, or keep "both"."""
        if IMPORT not in self.context.memory or not self._pending.is_ready:
            return
        if how == "update":
            self._check_answered()
        pending, message = self._pending, ""
        item = str(pending.taken)
        if pending.taken < pending.count and pending.is_included(item):
            incoming, shown = self._look_at(pending.taken)
            if shown != pending.previews[item]:
                pending.show(item, shown)
                self.context.tell("The campaign has just changed here. Check the list again.")
                return
            if incoming:
                message = self._take_one(incoming, shown, how)
        self.context.after_commit.append(lambda: self._move_on(how, message))

    def _take_one(self, incoming: IncomingCopy, shown: Preview, how: str) -> str:
        pending, context = self._pending, self.context
        # Of several campaigns, only those that differ are worth having twice.
        keep_both = how == "both" and (bool(shown.rows) or pending.count == 1)
        answers = self._answers(str(pending.taken), how)
        if incoming.copy.left_out:
            # A link lacks the crew that a settled share went to, so Replace cannot unsettle it.
            answers |= {row.key: _ANSWERS[row.automatic] for row in shown.rows if not row.options}
        later = [
            p for p, each in pending.still_to_take()[1:] if p != SCRIPTS and pending.is_included(p)
        ]
        enters = pending.count == 1 or (not later and not context.open_campaign.is_stored)
        taken = importing.take(context, incoming, shown, answers, keep_both, enters)
        pending.outcomes.append(taken.outcome)
        if incoming.sheet:
            self._open_sheet(incoming, is_new=shown.kind != "copy")
        return taken.message

    def _open_sheet(self, incoming: IncomingCopy, is_new: bool) -> None:
        """A link that was pasted, or is of format 1, does not open the player's page by itself."""
        collection, _, key = incoming.sheet.partition("/")
        page, campaign = play_screens.PLAYER_SCREENS[collection], self.campaign
        if is_new or self.name == page:
            self.state["open"] = key
            self.reveal(key)
        is_alone = len(campaign["characters"]) + len(campaign["crew"]) == 1
        if is_alone and (incoming.is_format_1_link or self.name not in play_screens.GAMES):
            self.context.reply["go"] = f"{self.context.root}play/{page}/?who={key}"

    def _move_on(self, how: str, message: str) -> None:
        pending = self._pending
        if pending.taken + 1 < pending.count:
            pending.taken += 1
            self.context.reply["next"] = f"{self.route}take|{how}"
            return
        if SCRIPTS in pending.previews:
            answers = self._answers(SCRIPTS, how)
            self.context.reply["take_scripts"] = sorted(
                [n for n in answers if answers[n] != "mine"]
            )
        self.context.tell(message if pending.count == 1 and message else self._summary())
        self.do_cancel()

    def _summary(self) -> str:
        """Each campaign has its own Undo, so say just what the one on this screen takes back."""
        outcomes, sentences = self._pending.outcomes, ["The backup is imported."]
        if "updated here" in outcomes:
            title = self.context.index.title(self.context.open_campaign)
            sentences.append(f"Undo takes back its changes to {title}.")
        if "updated elsewhere" in outcomes:
            sentences.append("To take back its changes to another campaign, open that one first.")
        return " ".join(sentences)

    def do_cancel(self) -> None:
        self.context.memory.pop(IMPORT, None)
        self.context.reply["unstage"] = True

    def view(self) -> Html:
        pending = self._pending
        parts: object = controls.hint("Reading…")
        if pending.is_ready:
            sections = [questions.section(self, pending, *each) for each in pending.still_to_take()]
            parts = [sections, questions.buttons(self, pending)]
        is_link = pending.staged["is_link"]
        hint = is_link and self.context.event.get("safari") == "tab" and controls.hint(_IN_THE_APP)
        markup = '<div class="panel arrival" id="{}" tabindex="-1"><h2>{}</h2>{}{}</div>'
        title = "A shared link" if is_link else "A backup"
        return html(markup, self.element_id("arrival"), title, parts, hint)
