"""The card that shows one house rule, and turns into the form that edits it."""

from jteam import limits, words
from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html
from jteam.fields import Choice, Field, Flag, Number, Text
from jteam.play import (
    bonuses,
    house_rule_kinds,
    house_rule_lookup,
    house_rules,
    rename_custom_move,
)
from jteam.play.data_types_for_both_games import Game
from jteam.play.facts import Played
from jteam.play.house_rule_data_types import HouseRule
from jteam.play.house_rule_kinds import BY_PAIR, KINDS
from jteam.play.records import Campaign, require
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayComponent, PlayWidget
from jteam.typing_compat import Mapping

_NOT_IN_THE_FORM = ("about", "page", "poles")
"""The page sets `about` and `page`. The form asks for `poles` one pair at a time."""


def read_only_card(rule: HouseRule) -> Html:
    """Draw a rule with no Change button, or nothing if the rule is still blank."""
    return _card(rule) if house_rule_lookup.is_written(rule) else NOTHING


def _card(rule: HouseRule, footer: Content = None) -> Html:
    lines = [html("<p><bdi>{}</bdi></p>", line) for line in house_rule_kinds.described(rule)]
    markup = (
        '<div class="house-card house"><p><b class="kind">{}</b> <b><bdi>{}</bdi></b></p>{}{}</div>'
    )
    return html(markup, KINDS[rule["kind"]].title, rule["name"], lines, footer)


def _is_untouched(rule: HouseRule) -> bool:
    """Whether a rule is blank, with every field of its form still as it started."""
    if house_rule_lookup.is_written(rule):
        return False
    defaults = KINDS[rule["kind"]].first
    return all(rule.get(name) == defaults[name] for name in defaults if name != "page")


def _control(editor: RecordEditor, name: str, kind: Field[object]) -> Html:
    """Draw the control that suits one field of a rule's form."""
    if name in BY_PAIR:
        return controls.choices(editor, name, style="compact unlabelled")
    if isinstance(kind, Choice):
        return controls.select(editor, name)
    if isinstance(kind, Flag):
        return controls.checkbox(editor, name)
    if isinstance(kind, Number):
        return controls.stepper(editor, name)
    if isinstance(kind, Text) and kind.longest == limits.HOUSE_TEXT:
        return controls.text_area(editor, name, 2)
    return controls.text_field(editor, name)


class RuleCard(PlayComponent):
    """A card that shows one house rule, or the form that edits it.

    The form is open while `state["writing"]` is this rule's id. Edits are saved as the reader
    types.
    """

    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "card:" + key)
        self._key = key
        self._rule = require(self.campaign["house"], key)

    def _target_choice(self) -> Choice[str]:
        """Return the field for choosing which rolls a house-rule modifier applies to.

        The saved choice is always offered, even if it names a move that has been deleted.
        """
        targets = list(bonuses.kinds(self._rule["game"], self.campaign))
        present = str(self._rule.get("to", ""))
        if present and present not in targets:
            targets.append(present)
        return Choice("It counts for", [("", "Every roll")] + [(to, to) for to in targets])

    def _form_fields(self) -> list[tuple[str, Field[object]]]:
        """Return the name and the kind of each field in this rule's form, in order."""
        rule = self._rule
        hidden = list(_NOT_IN_THE_FORM)
        if rule["kind"] == "answer":
            hidden.append("name")
        if rule.get("track") == "none":
            hidden += ["amount", "shared"]
        rule_kind = KINDS[rule["kind"]]
        kinds = rule_kind.fields | {"to": self._target_choice()}
        fields = [(name, kinds[name]) for name in rule_kind.order if name not in hidden]
        if rule["kind"] == "call":
            fields += sorted(BY_PAIR.items())
        return fields

    def editor(self) -> RecordEditor:
        editor = RecordEditor(self, "editor", "house/" + self._key)
        values = dict(self._rule)
        values |= house_rule_kinds.by_pair(str(values.get("poles", "")))
        for name, kind in self._form_fields():
            value = values[name]
            stored_text = kind.show(value is True) if isinstance(kind, Flag) else str(value)
            editor.bind(name, kind, stored_text, self._change_field, name)
        return editor

    def _change_field(self, campaign: Campaign, _key: str, field: str, value: object) -> Played:
        if field in BY_PAIR and self._rule["kind"] == "call":
            return self._change_pole(campaign, field, str(value))
        return house_rules.change(campaign, self._key, field, value)

    def _change_pole(self, campaign: Campaign, pair: str, pole: str) -> Played:
        """Save a call's poles as the form shows them, with `pole` chosen for `pair`.

        A call needs a pole, so choosing Neither for its only pole is refused, but stays on the
        form. That choice is saved along with the next pole.
        """
        editor = self.editor()
        shown = {name: editor.text(name) for name in BY_PAIR} | {pair: pole}
        poles = ", ".join([shown[name] for name in sorted(shown) if shown[name]])
        played = house_rules.change(campaign, self._key, "poles", poles)
        for name in BY_PAIR:
            editor.forget_refused_text(name)
        return played

    def do_write(self) -> None:
        """Open the form for editing this house rule, and put the cursor in its first field."""
        self.state["writing"] = self._key
        first_field, _ = self._form_fields()[0]
        self.context.reply["focus"] = self.editor().element_id(first_field)

    def do_done(self) -> None:
        """Close the form. If nothing was entered in it, delete the rule."""
        errors = self.editor().errors
        if errors:
            raise ValueError("Correct this first. " + errors[min(errors)])
        if _is_untouched(self._rule):
            self.do(house_rules.delete, self._key)
        self.forget("writing")

    def do_delete(self) -> None:
        fact = self.do(house_rules.delete, self._key).facts[0]
        phrases = [fact.title + ": done"] + fact.lines + ["Undo brings it back"]
        self.context.show_and_say(words.sentences(phrases))

    def _warning(self) -> Html:
        """Draw a warning if this house rule has no effect: it is blank, or names a missing move."""
        rule = self._rule
        if not house_rule_lookup.is_written(rule):
            return controls.notice("This is not in play until you give it a name or some text.")
        if rule["kind"] != "modifier" or rule["game"] != "spacecrew":
            return NOTHING
        if rename_custom_move.lacks_its_move(self.campaign, rule):
            return controls.notice(f"This counts for no roll, as no move is called {rule['to']}.")
        return NOTHING

    def _form(self) -> Html:
        rule = self._rule
        editor = self.editor()
        parts = [_control(editor, name, kind) for name, kind in self._form_fields()]
        if rule["kind"] not in ("answer", "rule"):
            # The rule in words goes beneath its fields, so that they do not move as it grows.
            parts += [controls.hint(line) for line in house_rule_kinds.described(rule)]
        buttons = controls.row(
            controls.button("Done", self.route + "done", "house-rule"),
            controls.button("Delete", self.route + "delete", "danger", spoken=rule["name"]),
        )
        form = controls.unfolded(self, "writing", parts, buttons, self._warning())
        fixed_name = rule["name"] if rule["kind"] == "answer" else ""
        markup = '<div class="house-card house"><p><b class="kind">{}</b> <b>{}</b></p>{}</div>'
        return html(markup, KINDS[rule["kind"]].title, fixed_name, form)

    def view(self) -> Html:
        if self.state.get("writing") == self._key:
            return self._form()
        change = controls.button("Change", self.route + "write", "quiet", spoken=self._rule["name"])
        return _card(self._rule, [change, self._warning()])


def open_new_rule(widget: PlayWidget, game: Game, kind: str, preset: Mapping[str, object]) -> None:
    """Add a blank house rule of this `kind` to the campaign, and open the form that edits it.

    `preset` gives starting values for the rule's fields, such as its "page". If the reader added a
    rule like this earlier and left it blank, that rule is opened instead of adding another.
    """
    wanted = (game, kind, preset.get("page", ""))
    left_blank = [
        key
        for key, rule in house_rule_lookup.all_rules(widget.campaign)
        if (rule["game"], rule["kind"], rule.get("page", "")) == wanted and _is_untouched(rule)
    ]
    if left_blank:
        key = left_blank[0]
    else:
        key = widget.do(house_rules.add, game, kind, preset, widget.context.seed).key
    RuleCard(widget, key).do_write()
    widget.context.reply["select"] = True
