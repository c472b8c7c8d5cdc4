"""A house rule as it is read, and as it is written."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Choice, Field, Flag, Number, Text
from jteam.hints import Mapping
from jteam.play import bonuses, house_lookup, house_rule_kinds, house_rules, move_modifiers
from jteam.play.common_records import Game
from jteam.play.facts import Played
from jteam.play.house_records import HouseRule
from jteam.play.house_rule_kinds import KINDS
from jteam.play.records import Campaign, require
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget import PlayComponent, PlayWidget

_NOT_ASKED = ("about", "page", "poles")
_UNWRITTEN = "This is not in play until you give it a name or some text."


def card(rule: HouseRule) -> Html | None:
    """A rule to be read, or nothing if it has not been written."""
    return _card(rule) if house_lookup.is_written(rule) else None


def _card(rule: HouseRule, *more: object) -> Html:
    lines = [html("<p><bdi>{}</bdi></p>", line) for line in house_rule_kinds.described(rule)]
    markup = '<div class="says house"><p><b class="kind">{}</b> <b><bdi>{}</bdi></b></p>{}{}</div>'
    return html(markup, KINDS[rule["kind"]].title, rule["name"], lines, more)


def _is_untouched(rule: HouseRule) -> bool:
    """Whether a rule is blank, with every field of its form still as it started."""
    if house_lookup.is_written(rule):
        return False
    first = KINDS[rule["kind"]].first
    return all(rule.get(name) == first[name] for name in first if name != "page")


class RuleCard(PlayComponent):
    """`writing` is the id of the rule whose form is open. Every field is saved as it is typed."""

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "card:" + key)
        self._key, self._rule = key, require(self.campaign["house"], key)

    def _fields(self) -> list[tuple[str, Field[object]]]:
        kind, values = KINDS[self._rule["kind"]], dict(self._rule)
        hidden = list(_NOT_ASKED) + ["name"] * (values["kind"] == "answer")
        hidden += ["amount", "shared"] * (values.get("track") == "none")
        known = bonuses.kinds(self._rule["game"], self.campaign)
        known += [to for to in [str(values.get("to", ""))] if to and to not in known]
        options = [("", "Every roll")] + [(to, to) for to in known]
        fields = kind.fields | {"to": Choice("It counts for", options)}
        asked = [(name, fields[name]) for name in kind.order if name not in hidden]
        return asked + sorted(house_rule_kinds.BY_PAIR.items()) * (values["kind"] == "call")

    def editor(self) -> RecordEditor:
        editor, values = RecordEditor(self, "editor", "house/" + self._key), dict(self._rule)
        values |= house_rule_kinds.by_pair(str(values.get("poles", "")))
        for name, field in self._fields():
            value = values[name]
            shown = field.show(value is True) if isinstance(field, Flag) else str(value)
            editor.bind(name, field, shown, self._change, name)
        return editor

    def _change(self, campaign: Campaign, _: str, field: str, value: object) -> Played:
        if field in house_rule_kinds.BY_PAIR and self._rule["kind"] == "call":
            poles = (house_rule_kinds.by_pair(self._rule["poles"]) | {field: str(value)}).items()
            field, value = "poles", ", ".join([pole for _, pole in sorted(poles) if pole])
        return house_rules.change(campaign, self._key, field, value)

    def do_write(self) -> None:
        self.state["writing"] = self._key
        self.context.reply["focus"] = self.editor().element_id(self._fields()[0][0])

    def do_done(self) -> None:
        errors = self.editor().errors
        if errors:
            raise ValueError("Correct this first. " + errors[min(errors)])
        if _is_untouched(self._rule):
            self.do(house_rules.delete, self._key)
        self.forget("writing")

    def do_delete(self) -> None:
        fact = self.do(house_rules.delete, self._key).facts[0]
        told = [fact.title + ": done"] + list(fact.lines) + ["Undo brings it back"]
        self.context.tell(words.sentences(told))

    def _warning(self) -> Html | None:
        """Why this rule does nothing in play, if that is so."""
        rule = self._rule
        if not house_lookup.is_written(rule):
            return controls.notice(_UNWRITTEN)
        if rule["kind"] != "modifier" or rule["game"] != "spacecrew":
            return None
        if move_modifiers.lacks_its_move(self.campaign, rule):
            return controls.notice(f"This counts for no roll, as no move is called {rule['to']}.")
        return None

    def _control(self, editor: RecordEditor, name: str, field: Field[object]) -> object:
        if name in house_rule_kinds.BY_PAIR:
            return controls.choices(editor, name, style="snug unlabelled")
        if isinstance(field, Choice):
            return controls.select(editor, name)
        if isinstance(field, Flag):
            return controls.checkbox(editor, name)
        if isinstance(field, Number):
            return controls.stepper(editor, name)
        if isinstance(field, Text) and field.longest == limits.HOUSE_TEXT:
            return controls.text_area(editor, name, 2)
        return controls.text_field(editor, name)

    def view(self) -> Html:
        name = self._rule["name"]
        if self.state.get("writing") != self._key:
            change = controls.button("Change", self.route + "write", "quiet", name)
            return _card(self._rule, change, self._warning())
        editor = self.editor()
        form = [self._control(editor, *each) for each in self._fields()]
        buttons = [
            controls.button("Done", self.route + "done", "ours"),
            controls.button("Delete", self.route + "delete", "danger", name),
        ]
        # Beneath the form, so that nothing moves as it is filled in.
        written = [controls.hint(line) for line in house_rule_kinds.described(self._rule)]
        preview = self._rule["kind"] not in ("answer", "rule") and written
        markup = '<div class="says house"><p><b class="kind">{}</b> <b>{}</b></p>{}</div>'
        fixed_name = self._rule["kind"] == "answer" and name
        parts = controls.unfolded(
            self, "writing", form, preview, controls.row(buttons), self._warning()
        )
        return html(markup, KINDS[self._rule["kind"]].title, fixed_name, parts)


def start(widget: PlayWidget, game: Game, kind: str, given: Mapping[str, object]) -> None:
    """Open the form of a rule with nothing in it yet: one that was left blank, or a new one."""
    wanted = (game, kind, given.get("page", ""))
    blank = [
        key
        for key, rule in house_lookup.all_rules(widget.campaign)
        if (rule["game"], rule["kind"], rule.get("page", "")) == wanted and _is_untouched(rule)
    ]
    if blank:
        key = blank[0]
    else:
        key = widget.do(house_rules.add, game, kind, given, widget.context.seed).key
    RuleCard(widget, key).do_write()
    widget.context.reply["select"] = True
