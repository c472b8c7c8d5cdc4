"""The table's answer to one gap or ruling, beside its rule."""

from jteam.book import controls
from jteam.book.html import Html, html
from jteam.fields import Flag
from jteam.play import house_rules
from jteam.play.common_records import NAME
from jteam.play.facts import Played
from jteam.play.house_records import ANSWER, GAME
from jteam.play.records import Campaign
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget import PlayWidget


class GapAnswer(PlayWidget):
    """Its name is "says-" and the note's. A `fixed` one is only read."""

    fields = {"game": GAME, "title": NAME, "fixed": Flag("Fixed")}

    def _text(self) -> str:
        key = house_rules.answer_key(self.text("game"), self.name.partition("-")[2])
        rule = self.campaign["house"].get(key)
        return rule["text"] if rule and rule["kind"] == "answer" else ""

    def _answer(self, campaign: Campaign, _: str, text: str) -> Played:
        game, about = self.required("game", GAME), self.name.partition("-")[2]
        return house_rules.answer(campaign, game, about, self.text("title"), text)

    def editor(self) -> RecordEditor:
        editor = RecordEditor(self, "editor", "answer")
        editor.bind("text", ANSWER, self._text(), self._answer)
        return editor

    def do_write(self) -> None:
        self.state["writing"] = "yes"
        self.context.reply["focus"] = self.editor().element_id("text")

    def do_done(self) -> None:
        if not self.editor().errors:
            self.forget("writing")

    def view(self) -> Html:
        text, title, fixed = self._text(), self.text("title"), self.text("fixed") == "yes"
        if "writing" in self.state:
            done = controls.row(
                not self.editor().errors and controls.hint("It is saved as you type."),
                controls.button("Done", "done"),
            )
            form = [controls.text_area(self.editor(), "text", 2, label="Our table says"), done]
            return html('<div class="says house">{}</div>{}', form, controls.error(self))
        if not text:
            offer = controls.button("Our table says…", "write", "ours unanswered", title)
            return html("{}", not fixed and offer)
        change = not fixed and controls.button("Change", "write", "quiet", "our answer: " + title)
        markup = '<div class="says house"><p><b class="kind">Our table says</b> <bdi>{}</bdi></p>'
        markup += "{}</div>"
        return html(markup, text, change)
