"""Form fields that show a stored record, such as a sheet, and save each change as it is typed."""

from jteam import parsing
from jteam.book.widget import refusal
from jteam.fields import Field, Number, Text
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.typing_compat import Callable, T, TypeVarTuple, Unpack

Arguments = TypeVarTuple("Arguments")


class _BoundField:
    """One field of a `RecordEditor`'s form.

    `kind` parses and checks the field's text, `stored_text` is the value that is now saved, and
    calling `save` with new text saves that text.
    """

    def __init__(self, kind: Field[object], stored_text: str, save: Callable[[str], None]) -> None:
        self.kind = kind
        self.stored_text = stored_text
        self.save = save


class RecordEditor(PlayComponent):
    """Form fields that edit one stored record, such as a character, as the reader types.

    Valid text is saved at once. Invalid text stays in its field, with an error message.

    Args:
        path: Any text that is unique among the screen's editors, such as "ship".
        key: The record's id, if it has one.
    """

    def __init__(self, owner: PlayWidget, name: str, path: str, key: str = "") -> None:
        super().__init__(owner, name)
        self.errors = {}  # not shared with the owner, since several records have a "name" field
        self._prefix = f"@{path}/"  # keeps this record's fields apart in the screen's state
        self._key = key
        self._bound: dict[str, _BoundField] = {}

    def bind(
        self,
        field: str,
        kind: Field[T],
        stored_text: str,
        command: Callable[[Campaign, str, Unpack[Arguments], T], Played],
        *arguments: Unpack[Arguments],
    ) -> None:
        """Add a field to the form, and say how to save what is typed in it.

        The field starts by showing `stored_text`. When the reader edits the text, `kind` parses it
        into a value. The value is saved by calling `command(campaign, record_id, *arguments,
        value)`.
        """

        def save(text: str) -> None:
            value = kind.parse(text)
            is_stored_text_valid = not refusal(lambda: kind.parse(stored_text))
            if is_stored_text_valid and value == kind.parse(stored_text):
                return
            played = self.context.do(command(self.campaign, self._key, *arguments, value))
            if played.facts[0].notable:
                self.context.show_and_say(played.spoken())

        self._bound[field] = _BoundField(kind, stored_text, save)
        if self._prefix + field in self.state:
            self.errors[field] = self.state.get(self._reason_key(field), "This is not saved.")

    def _reason_key(self, field: str) -> str:
        """Return the key in the widget's state that holds this field's error message."""
        return "why." + self._prefix + field

    def kind(self, field: str) -> Field[object]:
        return self._bound[field].kind

    def element_id(self, field: str) -> str:
        return super().element_id(self._prefix + field)

    def text(self, field: str) -> str:
        return self.state.get(self._prefix + field, self._bound[field].stored_text)

    def forget_refused_text(self, field: str) -> None:
        """Make a field show its saved value, without any invalid text or error message."""
        self.forget(self._prefix + field, self._reason_key(field))

    def _save(self, field: str, text: str, may_be_relative: bool) -> None:
        """Save a field's text. If it `may_be_relative`, "+5" adds 5 to the stored number."""
        bound = self._bound[field]
        kind = bound.kind
        self.forget_refused_text(field)
        try:
            if may_be_relative and isinstance(kind, Number):
                bound.save(str(kind.parse_change(text, kind.parse(bound.stored_text))))
            else:
                bound.save(text)
        except ValueError as error:
            self._keep_refused_text(field, text, str(error))

    def _keep_refused_text(self, field: str, text: str, reason: str) -> None:
        """Leave invalid text in its field, with a message that says why it was not saved.

        The message also tells the reader which value is still saved, if there is one.
        """
        bound = self._bound[field]
        if isinstance(bound.kind, Text) and len(text) > bound.kind.longest:
            self.context.keep_earlier_keystrokes()
            explanation = f"{reason} The last text that fitted is kept."
            # The field has grown, so the reason under it is out of sight.
            self.context.show_and_say(reason)
        elif not bound.stored_text:
            explanation = reason
        else:
            explanation = f"{reason} It is still {parsing.quoted(bound.stored_text)}."
        self.state[self._prefix + field] = text
        self.state[self._reason_key(field)] = explanation
        self.context.transaction.undo_label = f"{bound.kind.label} edited"
        self.context.say(reason)

    def do_set(self, field: str, text: str) -> None:
        self._save(field, text, may_be_relative=False)

    def do_type(self, field: str, text: str) -> None:
        self._save(field, text, may_be_relative=True)
        self.context.reply.setdefault("say", "")  # a screen reader need not announce each keystroke

    def do_step(self, field: str, steps: str) -> None:
        """Handle a field's + or − button, by raising or lowering the saved value by `steps` steps.

        Any invalid text in the field is discarded.
        """
        self.forget(self._prefix + field)
        super().do_step(field, steps)
