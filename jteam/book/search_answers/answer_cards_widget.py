"""The widget in the search box, which shows answer cards for the query."""

from jteam import limits
from jteam.book import event_handler
from jteam.book.calculator_extension_points import AddOn
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, join
from jteam.book.search_answers import phrase_matching, query_terms
from jteam.book.search_answers.answer_card import Card, Source
from jteam.book.search_answers.match_query_to_calculators import GameQuestions
from jteam.book.search_answers.searchable_calculators import Directory, GameEntry
from jteam.book.widget import Widget
from jteam.book.widget_catalogue import Catalogue
from jteam.book.widget_context import Context
from jteam.typing_compat import Callable

_MOST_TERMS = 40
_WARM_UP_QUERY = "the chance of 15 or more on 3d6"
_ENTERED = "entered."
_NO_GAME: GameEntry = {"name": "", "title": "", "words": "", "suggestions": []}
"""Stands for the game of the book's own calculators."""

_unfinished: "dict[str, Callable[[], bool]]" = {}
"""Maps the latest query to its card's `more_work`, so the query is not parsed for each slice."""


class AnswerCards(Widget):
    """The widget that answers a question typed in the search box.

    Each answer is shown in a box called a card.
    """

    # The keys of `state`:
    #   query: The text in the search box.
    #   game: The name of the game whose page the reader is on.
    #   entered.FIELD: What a tap on a card's button put in the calculator's field FIELD, such as
    #       the dice after a tap on Roll.
    #   prepared: How many steps of loading the calculators are done. They are loaded while the
    #       search box is empty, so that the first answer is fast.

    def __init__(
        self,
        name: str,
        state: dict[str, str],
        context: Context,
        catalogue: Catalogue,
        add_on: Callable[[Form], AddOn],
    ) -> None:
        super().__init__(name, state, context)
        self._catalogue = catalogue
        self._add_on = add_on
        self._cards: list[Card] | None = None
        self._has_nothing_new = False

    def _directory(self) -> Directory:
        return self.context.event["directory"]

    def _query(self) -> str:
        return self.state.get("query", "").strip()

    def _games(self) -> list[GameEntry]:
        """Return the games in the order in which to try their calculators on a query.

        First is `_NO_GAME`, a placeholder for calculators that belong to no game. The current
        page's game is second.
        """
        reading = self.state.get("game")
        games = self._directory()["games"]
        own = [game for game in games if game["name"] == reading]
        return [_NO_GAME] + own + [game for game in games if game["name"] != reading]

    def _calculators_of(self, game: GameEntry) -> list[str]:
        entries = self._directory()["calculators"]
        return sorted([name for name in entries if entries[name]["game"] == game["name"]])

    def _questions_of(self, game: GameEntry) -> GameQuestions | None:
        entries = self._directory()["calculators"]
        sources = [
            Source(self._catalogue.calculator(name), self._add_on, entries[name])
            for name in self._calculators_of(game)
        ]
        if not sources:
            return None
        event = self.context.event
        if not event.get("play"):
            # A game's switches are known only now that its calculators have been imported.
            self.context.use_rulings(event_handler.rulings_from(event.get("switches", [])))
        is_obvious = game["name"] == self.state.get("game") or len(self._directory()["games"]) == 1
        label = "" if is_obvious else game["title"]
        # Plain dice are the same in every game, so a query for them may name any game.
        words = game["words"] or ",".join([each["words"] for each in self._directory()["games"]])
        return GameQuestions(sources, self.context, words, label)

    def cards(self) -> list[Card]:
        """Return a card for each answer to the query, all from the first game that has any."""
        if self._cards is None:
            self._cards = self._find_cards()
        return self._cards

    def _find_cards(self) -> list[Card]:
        query = self._query()
        typed = query_terms.split(query) if len(query) <= limits.TYPED else []
        if not 0 < len(typed) <= _MOST_TERMS:
            return []
        for game in self._games():
            questions = self._questions_of(game)
            cards = questions.cards(query, typed) if questions else []
            if cards:
                return cards
        return []

    # Actions

    def do_set(self, field: str, text: str) -> None:
        # One letter more than the limit is kept, so that the query is still seen to be too long.
        text = text.strip()[: limits.TYPED + 1]
        if text != self.state.get(field):
            self.forget("entered")
        self.state[field] = text

    def do_work(self) -> None:
        """Do a short burst of background work.

        If there is a query, continue calculating its unfinished answer. If there is none, do the
        next step of loading the calculators.
        """
        if not self._query():
            self._prepare()
            return
        more_work = _unfinished.get(self._query())
        self._has_nothing_new = more_work is not None and not more_work()

    def _prepare(self) -> None:
        """Load the next calculator or answer a dummy query, to speed up the first real query."""
        done = int(self.state.get("prepared", "0"))
        steps = self._loading_steps()
        if done < len(steps):
            game, calculator = steps[done]
            if calculator:
                phrase_matching.prepare(self._catalogue.calculator(calculator))
            else:
                self._warm_up(game)
            self.state["prepared"] = str(done + 1)

    def _warm_up(self, game: GameEntry) -> None:
        """Answer a dummy query, because a browser runs code slowly the first time."""
        questions = self._questions_of(game)
        if questions:
            for card in questions.cards(_WARM_UP_QUERY, query_terms.split(_WARM_UP_QUERY)):
                card.view()

    def _loading_steps(self) -> list[tuple[GameEntry, str]]:
        """List the steps that get the search box ready for its first query.

        A step of (game, name) loads the calculator with that name. Each game ends with the step
        (game, ""), which answers a dummy query so that real queries run faster.
        """
        return [(g, name) for g in self._games() for name in self._calculators_of(g) + [""]]

    def _entered(self) -> dict[str, str]:
        state = self.state
        return {key[len(_ENTERED) :]: state[key] for key in state if key.startswith(_ENTERED)}

    def do_press(self) -> None:
        """The reader has tapped the button on a card."""
        pressable = [card for card in self.cards() if card.question.button and not card.problem()]
        if pressable:
            changed = pressable[0].press(self._entered())
            self.forget("entered")
            self.state.update({_ENTERED + field: text for field, text in changed.items()})

    # Views

    def markup(self) -> str | None:
        if "directory" not in self.context.event:
            return None
        if self._has_nothing_new:
            self.context.reply["percent_done"] = {self.name: 0}
            return None
        return self.context.with_root(self.view().text)

    def view(self) -> Html:
        if not self._query():
            self._ask_for_time_to_prepare()
            return NOTHING
        entered = self._entered()
        cards = self.cards()
        for card in cards:
            if entered and card.question.button:
                card.enter(entered)
        spoken = [said for said in [card.spoken() for card in cards] if said]
        if spoken:
            self.context.say(" Or: ".join(spoken))
        _unfinished.clear()
        for more_work in filter(None, [card.more_work() for card in cards]):
            _unfinished[self._query()] = more_work
            self.context.reply["percent_done"] = {self.name: 0}
        return join([card.view() for card in cards])

    def _ask_for_time_to_prepare(self) -> None:
        done = int(self.state.get("prepared", "0"))
        steps = len(self._loading_steps())
        if done < steps:
            self.context.reply["percent_done"] = {self.name: 100 * done // steps}
