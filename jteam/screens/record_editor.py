"""Fields that show a value of the campaign, and change it through a command as it is typed."""

from jteam import parsing
from jteam.book.widget import refusal
from jteam.fields import Field, Number, Text
from jteam.hints import Callable, T, TypeVarTuple, Unpack
from jteam.play.facts import Played
from jteam.play.records import Campaign
from jteam.screens.widget import PlayComponent, PlayWidget

More = TypeVarTuple("More")


class RecordEditor(PlayComponent):
    """The fields of one record. Text that is refused stays in its field, with the reason."""

    def __init__(self, owner: PlayWidget, name: str, path: str, key: str = "") -> None:
        super().__init__(owner, name)
        self._path, self._key, self.errors = f"@{path}/", key, {}
        self._bound: dict[str, tuple[Field[object], str, Callable[[str], object]]] = {}

    def bind(
        self,
        field: str,
        kind: Field[T],
        shown: str,
        command: Callable[[Campaign, str, Unpack[More], T], Played],
        *more: Unpack[More],
    ) -> None:
        """Add a field. `command` takes the campaign, the record's id, `more` and the new value."""

        def write(text: str) -> None:
            if refusal(lambda: kind.parse(shown)) or kind.parse(text) != kind.parse(shown):
                played = self.context.do(command(self.campaign, self._key, *more, kind.parse(text)))
                if played.facts[0].notable:
                    self.context.tell(played.spoken())

        self._bound[field] = (kind, shown, write)
        if self._path + field in self.state:
            self.errors[field] = self.state.get("why." + self._path + field, "This is not saved.")

    def kind(self, field: str) -> Field[object]:
        return self._bound[field][0]

    def element_id(self, field: str) -> str:
        return super().element_id(self._path + field)

    def text(self, field: str) -> str:
        return self.state.get(self._path + field, self._bound[field][1])

    def _write(self, field: str, text: str, counts: bool = False) -> None:
        (kind, shown, write), name = self._bound[field], self._path + field
        self.forget(name, "why." + name)
        try:
            if counts and isinstance(kind, Number):
                write(str(kind.parse_change(text, kind.parse(shown))))
            else:
                write(text)
        except ValueError as error:
            still = "The sheet keeps" if self._key else "It is still"
            kept = f" {still} {parsing.quoted(shown)}." if shown else ""
            if isinstance(kind, Text) and len(text) > kind.longest:
                self.context.keep_typed()
                kept = " The last text that fitted is kept."
                self.context.tell(str(error))  # the field has grown, and its reason is out of sight
            self.state[name], self.state["why." + name] = text, f"{error}{kept}"
            self.context.transaction.undo_label = f"{kind.label} edited"
            self.context.say(str(error))

    def do_set(self, field: str, text: str) -> None:
        self._write(field, text)

    def do_type(self, field: str, text: str) -> None:
        self._write(field, text, counts=True)
        self.context.reply.setdefault("say", "")

    def do_step(self, field: str, steps: str) -> None:
        """Step from the sheet's own value, whatever has been typed over it."""
        self.forget(self._path + field)
        super().do_step(field, steps)
