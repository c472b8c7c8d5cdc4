"""The panel that previews a backup or a shared link, and then imports it.

A backup can hold several campaigns. To keep only one in memory at a time, each is previewed or
imported in a separate call from the page's JavaScript. Python asks for the following call by
setting `reply["next_action"]`.
"""

from jteam import words
from jteam.book import controls
from jteam.book.html import NOTHING, Html, html
from jteam.book.widget import FieldError
from jteam.fields import Choice, Field, Flag
from jteam.merge.campaign_differences import Answer
from jteam.play import schema
from jteam.screens.campaign_access_for_widgets import PENDING_IMPORT
from jteam.screens.importing import preview as previews
from jteam.screens.importing.apply_import import Decision, Importer
from jteam.screens.importing.pending_import import SCRIPTS, UNANSWERED, PendingImport, answer_field
from jteam.screens.importing.preview import Preview
from jteam.screens.importing.preview_html import PreviewView
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.storage import campaign_json_reader, play_screen_names
from jteam.storage.importing.read_file_or_link import IncomingCopy

_ANSWERS: dict[str, Answer] = {"mine": "mine", "theirs": "theirs", "sum": "sum"}
"""Turns a field's text into the type `Answer`."""

_ANSWER = Choice("The answer", [(name, name) for name in [UNANSWERED] + sorted(_ANSWERS)])
_INCLUDE = Flag("Import it")
_FOR_THE_APP = "For the home-screen app, paste the link into Import there."


class ImportPanel(PlayComponent):
    """The panel that previews a backup or a shared link, and imports it when the reader agrees.

    The reader's choices are kept in the page's `PendingImport`, and not in the widget's `state`.
    """

    def __init__(self, owner: PlayWidget) -> None:
        super().__init__(owner, "incoming")

    @property
    def _pending(self) -> PendingImport:
        pending = self.context.memory.get(PENDING_IMPORT)
        if not isinstance(pending, PendingImport):
            raise ValueError("There is nothing to import. Open the file or the link again.")
        return pending

    def kind(self, field: str) -> Field[object]:
        return _INCLUDE if field.startswith("include.") else _ANSWER

    def text(self, field: str) -> str:
        if field.startswith("include."):
            return _INCLUDE.show(self._pending.is_included(field.partition(".")[2]))
        return self._pending.choices.get(field, UNANSWERED)

    # Reading the file

    def do_open(self) -> None:
        """Start to preview the backup file or shared link that JavaScript has just unpacked."""
        staged = self.context.event["staged"]
        pending = PendingImport(staged)
        self.context.memory[PENDING_IMPORT] = pending
        has_scripts = staged.get("new_scripts") or staged.get("other_scripts")
        try:
            campaign_json_reader.version_of(staged["header"])
            if not pending.campaign_count and not has_scripts:
                raise ValueError("It holds no campaign, and no script that is new here.")
        except ValueError as error:
            pending.set_preview("0", self._refusal_of_file(error))
            self._finish_reading()
        else:
            self.do_look("0")

    def do_look(self, item: str) -> None:
        """Prepare the preview of one campaign in the file, and queue the next campaign.

        `item` is the campaign's position in the file, counting from "0". The previews are shown
        once they are all ready.
        """
        pending = self._pending
        number = int(item)
        if number < pending.campaign_count:
            _, preview = self._read_campaign(number)
            pending.set_preview(item, preview)
        if number + 1 < pending.campaign_count:
            self.context.reply["next_action"] = f"{self.route}look|{number + 1}"
            return
        # That was the last campaign, so only the Workbench scripts are left to preview.
        new_scripts = pending.staged.get("new_scripts", 0)
        differing_scripts = pending.staged.get("other_scripts", [])
        if new_scripts or differing_scripts:
            pending.set_preview(SCRIPTS, previews.of_scripts(new_scripts, differing_scripts))
        self._finish_reading()

    def _read_campaign(self, number: int) -> tuple[IncomingCopy | None, Preview]:
        """Read one campaign from the file being imported, and return (campaign, preview).

        `number` counts the file's campaigns from 0. If the campaign is invalid, return None and a
        preview that says what is wrong.
        """
        pending = self._pending
        index = self.context.index
        prefix = f"{pending.staged['under']}{number}/"
        try:
            incoming = IncomingCopy(index, prefix, pending.staged["is_link"], self.context.action)
        except ValueError as error:
            if pending.campaign_count == 1:
                return None, self._refusal_of_file(error)
            return None, Preview("refused", f"Campaign {number + 1}", schema.explain(error))
        if pending.choices.get("joins_here") and not incoming.target:
            incoming.join_open_campaign()
        return incoming, previews.of_incoming(incoming, index)

    def _refusal_of_file(self, error: ValueError) -> Preview:
        if self._pending.staged["is_link"]:
            return Preview("refused", "", f"This link cannot be opened. {schema.explain(error)}")
        return Preview("refused", "", f"This backup cannot be imported. {schema.explain(error)}")

    def _finish_reading(self) -> None:
        """Show previews of what will be imported, and announce them to screen readers."""
        self._pending.is_ready = True
        phrases = []
        for _, preview in self._pending.remaining():
            phrases += [text for text in (preview.title, preview.summary) if text]
        self.context.say(words.sentences(phrases))
        self.reveal("import-panel")

    # The reader's choices

    def do_set(self, field: str, text: str) -> None:
        self._pending.choices[field] = self.kind(field).tidy(text)

    def do_by_hand(self) -> None:
        """Turn the import preview's "Choose line by line" option on or off.

        An import normally settles some differences between two copies of a campaign without asking.
        With this option on, the reader can choose how to settle those differences too.
        """
        choices = self._pending.choices
        choices["by_hand"] = "" if choices.get("by_hand") else "yes"

    def do_answer_all(self, item: str, answer: str) -> None:
        """Give one answer, such as "theirs", to every conflict in one campaign of the import.

        `item` identifies the campaign. Conflicts that are settled automatically, or that do not
        offer this answer, are skipped.
        """
        pending = self._pending
        for row in pending.previews[item].rows:
            if not row.automatic and row.offers(answer):
                pending.choices[answer_field(item, row)] = answer

    def do_join(self) -> None:
        """Choose to add a shared character sheet to the open campaign, and redo the preview.

        Nothing is imported until the reader confirms.
        """
        self._pending.choices["joins_here"] = "yes"
        self.do_look("0")

    def do_cancel(self) -> None:
        self.context.memory.pop(PENDING_IMPORT, None)
        self.context.reply["import_is_over"] = True

    # Importing

    def do_take(self, how: str) -> None:
        """Import the next campaign in the backup file or shared link that is being previewed.

        `how` says what to do where the import differs from this device's copy. It is "update" to
        follow the reader's answers, "replace" to take every imported value, or "both" to keep this
        device's copy and add the import separately.
        """
        if PENDING_IMPORT not in self.context.memory or not self._pending.is_ready:
            return
        if how == "update":
            self._check_all_answered()
        pending = self._pending
        item = str(pending.next_campaign)
        message = ""
        if pending.next_campaign < pending.campaign_count and pending.is_included(item):
            incoming, preview = self._read_campaign(pending.next_campaign)
            if preview != pending.previews[item]:
                pending.set_preview(item, preview)
                self.context.show_and_say(
                    "The campaign has just changed here. Check the list again."
                )
                return
            if incoming:
                message = self._import_campaign(incoming, preview, how)
        self.context.after_commit.append(lambda: self._continue_or_finish(how, message))

    def _check_all_answered(self) -> None:
        pending = self._pending
        for item, preview in pending.remaining():
            if not pending.is_included(item):
                continue
            for row in preview.rows:
                if pending.answer(item, row) == UNANSWERED:
                    raise FieldError("Choose one of these first.", answer_field(item, row))

    def _answers(self, item: str, how: str) -> dict[str, Answer]:
        """Return how to settle each difference in an import: "mine", "theirs" or "sum".

        `item` says which campaign in the imported file, such as "0" for the first. `how` is the
        kind of import. "update" follows the reader's choices, and any other kind takes every
        imported value.
        """
        pending = self._pending
        rows = pending.previews[item].rows
        if how != "update":
            return {row.key: "theirs" for row in rows}
        return {row.key: _ANSWERS[pending.answer(item, row)] for row in rows}

    def _should_open_campaign(self) -> bool:
        """Whether this browser tab should switch to the campaign that is being imported."""
        pending = self._pending
        if pending.campaign_count == 1:
            return True
        # Of several campaigns, open the last one imported, unless a saved campaign is open.
        later = [item for item, _ in pending.remaining()[1:] if item != SCRIPTS]
        is_last = not any(pending.is_included(item) for item in later)
        return is_last and not self.context.open_campaign.is_stored

    def _import_campaign(self, incoming: IncomingCopy, preview: Preview, how: str) -> str:
        """Import one campaign or sheet, and return the message for the reader."""
        pending = self._pending
        answers = self._answers(str(pending.next_campaign), how)
        if incoming.copy.left_out:
            # A player's link lacks the crew that the MC has shared damage out to. So a difference
            # that offers no choice keeps its automatic answer, even under Replace.
            answers |= {row.key: _ANSWERS[row.automatic] for row in preview.rows if not row.options}
        # Of several campaigns, only those that differ are worth having twice.
        keep_both = how == "both" and (bool(preview.rows) or pending.campaign_count == 1)
        decision = Decision(answers, keep_both=keep_both, opens=self._should_open_campaign())
        result = Importer(self.context, incoming, preview, decision).run()
        pending.outcomes.append(result.outcome)
        if incoming.sheet:
            self._show_sheet(incoming, is_new=preview.kind != "copy")
        return result.message

    def _show_sheet(self, incoming: IncomingCopy, is_new: bool) -> None:
        """Show the character sheet that has just been imported.

        If the campaign has no other sheet, assume that the reader plays this character. The sheet
        is then shown on the player's own screen.
        """
        collection, _, key = incoming.sheet.partition("/")
        player_screen = play_screen_names.PLAYER_SCREENS[collection]
        if is_new or self.name == player_screen:
            self.state["open"] = key
            self.reveal(key)
        is_only_sheet = len(self.campaign["characters"]) + len(self.campaign["crew"]) == 1
        # Most links open the player's screen directly. Pasted links and old (format 1) links do
        # not, so send the browser there.
        if is_only_sheet and (
            incoming.is_format_1_link or self.name not in play_screen_names.GAMES
        ):
            self.context.reply["go_to_page"] = f"{self.context.root}play/{player_screen}/?who={key}"

    def _continue_or_finish(self, how: str, message: str) -> None:
        """Queue the import of the backup's next campaign, or finish if there are no more.

        Finishing imports any Workbench scripts, tells the reader the result and closes the panel.
        """
        pending = self._pending
        if pending.next_campaign + 1 < pending.campaign_count:
            pending.next_campaign += 1
            self.context.reply["next_action"] = f"{self.route}take|{how}"
            return
        if SCRIPTS in pending.previews:
            answers = self._answers(SCRIPTS, how)
            wanted = [script for script, answer in answers.items() if answer != "mine"]
            self.context.reply["scripts_to_import"] = sorted(wanted)
        if pending.campaign_count == 1 and message:
            self.context.show_and_say(message)
        else:
            self.context.show_and_say(self._message_for_whole_backup())
        self.do_cancel()

    def _message_for_whole_backup(self) -> str:
        """Say that the backup is imported, and how to undo it in each campaign that it changed."""
        outcomes = self._pending.outcomes
        sentences = ["The backup is imported."]
        if "updated here" in outcomes:
            title = self.context.index.title(self.context.open_campaign)
            sentences.append(f"Undo takes back its changes to {title}.")
        if "updated elsewhere" in outcomes:
            sentences.append("To take back its changes to another campaign, open that one first.")
        return " ".join(sentences)

    def view(self) -> Html:
        pending = self._pending
        content = (
            PreviewView(self, pending).draw() if pending.is_ready else controls.hint("Reading…")
        )
        is_link = pending.staged["is_link"]
        hint = NOTHING
        if is_link and self.context.event.get("safari") == "tab":
            hint = controls.hint(_FOR_THE_APP)
        title = "A shared link" if is_link else "A backup"
        markup = '<div class="panel import-panel" id="{}" tabindex="-1"><h2>{}</h2>{}{}</div>'
        return html(markup, self.element_id("import-panel"), title, content, hint)
