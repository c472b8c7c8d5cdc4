"""The "Our table says" box, where players write their own answer to an unclear or missing rule."""

from jteam.book import controls
from jteam.book.html import NOTHING, Html, html
from jteam.fields import Flag
from jteam.play import house_rules
from jteam.play.data_types_for_both_games import NAME
from jteam.play.facts import Played
from jteam.play.house_rule_data_types import ANSWER, GAME
from jteam.play.records import Campaign
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget_base_classes import PlayWidget


class GapAnswer(PlayWidget):
    """The box that shows and edits the players' own answer to one unclear or missing rule.

    The widget's name identifies the rule. For example, the widget named "says-healing" is for the
    rule "healing".
    """

    # The page sets these: the rule's game and title, and whether the answer is read-only.
    fields = {"game": GAME, "title": NAME, "fixed": Flag("Fixed")}

    @property
    def _topic(self) -> str:
        return self.name.partition("-")[2]

    def _stored_answer(self) -> str:
        rule = self.campaign["house"].get(house_rules.answer_key(self.text("game"), self._topic))
        return rule["text"] if rule and rule["kind"] == "answer" else ""

    def _set_answer(self, campaign: Campaign, _key: str, text: str) -> Played:
        game = self.required("game", GAME)
        return house_rules.answer(campaign, game, self._topic, self.text("title"), text)

    def editor(self) -> RecordEditor:
        editor = RecordEditor(self, "editor", "answer")
        editor.bind("text", ANSWER, self._stored_answer(), self._set_answer)
        return editor

    def do_write(self) -> None:
        """Open the form in which the players write how they handle an unclear or missing rule."""
        self.state["writing"] = "yes"
        self.context.reply["focus"] = self.editor().element_id("text")

    def do_done(self) -> None:
        """Close the form, unless it holds text that could not be saved."""
        if not self.editor().errors:
            self.forget("writing")

    def _form(self) -> Html:
        editor = self.editor()
        hint = NOTHING if editor.errors else controls.hint("It is saved as you type.")
        form = [
            controls.text_area(editor, "text", 2, label="Our table says"),
            controls.row(hint, controls.button("Done", "done")),
        ]
        return html('<div class="house-card house">{}</div>{}', form, controls.error(self))

    def _write_button(self, has_answer: bool) -> Html:
        if self.text("fixed") == "yes":
            return NOTHING
        title = self.text("title")
        if has_answer:
            return controls.button("Change", "write", "quiet", spoken="our answer: " + title)
        return controls.button("Our table says…", "write", "house-rule unanswered", spoken=title)

    def view(self) -> Html:
        if "writing" in self.state:
            return self._form()
        answer = self._stored_answer()
        button = self._write_button(has_answer=bool(answer))
        if not answer:
            return button
        markup = (
            '<div class="house-card house"><p><b class="kind">Our table says</b> <bdi>{}</bdi></p>'
        )
        markup += "{}</div>"
        return html(markup, answer, button)
