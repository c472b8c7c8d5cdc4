"""The widget for a calculator whose answer is slow, and so is worked out in short bursts."""

from jteam.book import calculator_links
from jteam.book.answers import Answer
from jteam.book.calculator_form import Form
from jteam.rulings import DEFAULTS
from jteam.typing_compat import Sequence

_last_drawn: "dict[str, Answer | None]" = {}
"""Each slow calculator's latest answer, kept so that each slice can call its `more_work`."""


class SlowForm(Form):
    """A calculator form that works out a slow answer in short steps.

    While the answer is unfinished, the page's JavaScript keeps asking Python to run `do_work`. Each
    call does one step, so the page can respond to taps in between.
    """

    _has_nothing_new = False

    def call(self, arguments: dict[str, object]) -> Answer:
        answer = super().call(arguments)
        while self.context.is_building() and answer.more_work:
            if answer.more_work():
                answer = super().call(arguments)
        return answer

    def percent_done(self) -> int:
        """Return how much of the calculation is done, from 0 to 100. Subclasses override this."""
        return 0

    def news(self, answer: Answer) -> str:
        """Return the text that a screen reader should announce for `answer`.

        As the slow calculation goes on, this text is announced each time it changes.
        """
        return answer.spoken

    def changes_input(self, verb: str, arguments: Sequence[str]) -> bool:
        return verb != "work" and super().changes_input(verb, arguments)

    def do_work(self) -> None:
        before = _last_drawn.get(self.name)
        if not (before and before.more_work):
            return
        self._has_nothing_new = not before.more_work()
        after = None if self._has_nothing_new else self.answer()
        if after and self.news(after) != self.news(before):
            self.context.say(self.news(after))

    def markup(self) -> str | None:
        """Return the widget's HTML, or None if what the page already shows is still right."""
        if self.context.event.get("widget") == self.name or self._differs_from_built_page():
            self.state["redrawn"] = "yes"
        # The page comes with an answer from when the site was built. While that answer holds, skip
        # the slow calculation.
        if "redrawn" not in self.state:
            return None
        view = None
        if not self._has_nothing_new:
            view = super().markup()
            _last_drawn[self.name] = self.answer()
        answer = _last_drawn[self.name]
        if answer and answer.more_work:
            self.context.reply.setdefault("percent_done", {})[self.name] = self.percent_done()
        return view

    def _differs_from_built_page(self) -> bool:
        rulings = self.context.rulings
        return (
            bool(calculator_links.fields_for(self.name, self.context.event.get("link", [])))
            or any(rulings[name] != DEFAULTS[name] for name in self.calculator.switches)
            or self.add_on.adds_anything()
            or bool(self.remembered and self.remembered.typed())
        )
