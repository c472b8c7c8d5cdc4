"""Matches a search query against the questions of one game's calculators, to make answer cards."""

from jteam.book.calculator import Calculator
from jteam.book.question_patterns import SavedName
from jteam.book.search_answers import (
    add_up_numbers_in_query,
    english_vocabulary,
    filler_phrases,
    find_names_in_query,
    phrase_matching,
    typo_correction,
)
from jteam.book.search_answers.answer_card import Card, Source
from jteam.book.search_answers.claims_and_readings import Reading
from jteam.book.search_answers.find_names_in_query import PERSON, Mention
from jteam.book.search_answers.query_interpretations import Reader
from jteam.book.search_answers.query_terms import UNKNOWN_WORD, Term, forms_of
from jteam.book.search_answers.typo_correction import Vocabulary
from jteam.book.widget_context import Context
from jteam.caching import cached
from jteam.typing_compat import Sequence

MOST_CARDS = 3
"""A query with more readings than this is too vague to answer."""

_EVERYDAY_WORDS = (
    english_vocabulary.FILLERS
    | set(english_vocabulary.SYNONYMS)
    | set(english_vocabulary.SET_PHRASES.values())
)
_MOST_READINGS_TRIED = 8


@cached
def _vocabulary(calculators: tuple[Calculator, ...], game_words: str) -> Vocabulary:
    words = _EVERYDAY_WORDS | set(game_words.replace(",", " ").split())
    for calculator in calculators:
        for question in calculator.questions:
            words |= phrase_matching.words_of(question)
    return Vocabulary(words)


@cached
def _example_people(calculators: tuple[Calculator, ...]) -> tuple[list[SavedName], set[str]]:
    """Return the rulebook's example characters, and the words that can name them.

    Search uses the words to recognise these characters in a query. For example, "Red Sonja" gives
    "red", "sonja" and "redsonja".
    """
    listings = {q.people for calculator in calculators for q in calculator.questions if q.people}
    found = {name for listing in listings for name in listing()}
    people = [SavedName(PERSON, name, name) for name in sorted(found)]
    return people, find_names_in_query.words_in(people)


@cached
def _meant_by(word: str, vocabulary: Vocabulary) -> list[str]:
    """Return the known words that a typo or an abbreviation may stand for."""
    singular = english_vocabulary.singular(word)
    near = vocabulary.near(word) or vocabulary.near(singular)
    near = near or vocabulary.shortened_to(word) or vocabulary.shortened_to(singular)
    if near or not ("g" in word[-2:] or word.endswith("in")):
        return near
    # The vocabulary has "rest" but not "resting", which is what "restign" and "restin" stand for.
    spellings = typo_correction.swaps(word) + [word + "g"]
    verbs = [verb for each in spellings for verb in english_vocabulary.verbs_behind(each)]
    return [verb for verb in verbs if verb in vocabulary.words]


def _spelling_corrected(term: Term, vocabulary: Vocabulary, name_words: set[str]) -> Term:
    """Return a word of a search query, with its spelling corrected if it is a typo.

    A correction comes from `vocabulary` if possible, or else from `name_words`, the words in names
    such as those of saved characters.
    """
    if term.is_number or term.is_filler:
        return term
    if not (term.forms.isdisjoint(vocabulary.words) and term.forms.isdisjoint(name_words)):
        return term
    meant = _meant_by(term.text, vocabulary)
    if not meant:
        similar = Vocabulary([word for word in name_words if word[:1] == term.text[:1]])
        meant = similar.near(term.text) or similar.near(english_vocabulary.singular(term.text))
    if not meant:
        # Mark the word as unknown, so that a phrase can accept it with the wildcard `*`.
        return Term(term.text, term.forms | {UNKNOWN_WORD}) if "a" <= term.text[0] <= "z" else term
    return Term(min(meant), {form for word in meant for form in forms_of(word)})


def _best_fitting(cards: list[Card]) -> list[Card]:
    """Keep the answered cards with the fewest unused modifiers, and drop any repeated heading."""
    answered = [card for card in cards if not card.problem()]
    if len(answered) < 2:
        return cards
    unused_counts = [len(card.unused_modifiers()) for card in answered]
    best: list[Card] = []
    for card, count in zip(answered, unused_counts):
        is_repeat = any(card.heading() == other.heading() for other in best)
        if count == min(unused_counts) and not is_repeat:
            best.append(card)
    return best


class GameQuestions:
    """Answers search queries with one game's calculators, including any made from house rules.

    Args:
        sources: The game's own calculators.
        game_words: The phrases by which a query can name the game, separated by commas.
        label: The game's title, to show on each answer, or "" to show no title.
    """

    def __init__(
        self, sources: Sequence[Source], context: Context, game_words: str, label: str
    ) -> None:
        self._context = context
        self._game_words = game_words
        self._label = label
        self._add_on = sources[0].form({}, context).add_on
        game = sources[0].entry["game"]
        self._sources = list(sources) + [
            Source(calculator, add_on, {"game": game, "page": page, "section": ""}, False)
            for calculator, add_on, page in self._add_on.house_calculators()
        ]
        calculators = tuple([source.calculator for source in self._sources])
        self._vocabulary = _vocabulary(calculators, game_words)
        self._example_people, self._example_words = _example_people(calculators)

    def cards(self, query: str, typed: Sequence[Term]) -> list[Card]:
        """Return an answer card for each likely meaning of a query, or [] if it is too vague.

        `typed` is `query` split into words and numbers.
        """
        terms, mentions = self._tidy_and_find_names(typed)
        reader = Reader(terms, mentions, self._game_words)
        cards = [card for source in self._sources for card in self._cards_from(source, reader)]
        cards = cards or self._cards_from_custom_parsers(query)
        # Show an error only if no card has an answer, and then show just the first.
        cards = [card for card in cards if not card.problem()] or cards[:1]
        return cards if len(cards) <= MOST_CARDS else []

    def _cards_from_custom_parsers(self, query: str) -> list[Card]:
        """Return the answer cards from calculators that have their own search query parser.

        A calculator supplies such a parser as `Question.reads`. Each parser that understands the
        query gives one card.
        """
        cards = []
        for source in self._sources:
            for question in source.calculator.questions:
                if question.reads:
                    form = source.form({}, self._context)
                    reading = Reading(question, ())
                    reading.texts = question.reads(query, form, self._vocabulary.words) or {}
                    if reading.texts:
                        cards.append(Card(source, reading, self._context, self._label))
        return cards

    def _tidied(self, typed: Sequence[Term], name_words: set[str]) -> list[Term]:
        """Return a query's terms, cleaned up for matching.

        Typos are corrected, "4 coins and took 2 more" becomes "6 coins", and phrases such as "real
        quick" are marked to be ignored.
        """
        terms = [_spelling_corrected(term, self._vocabulary, name_words) for term in typed]
        return filler_phrases.as_filler(add_up_numbers_in_query.added_up(terms))

    def _tidy_and_find_names(self, typed: Sequence[Term]) -> tuple[list[Term], list[Mention]]:
        """Return a search query's words and numbers with typos corrected, and the names among them.

        A query can name saved characters, house rules and the rulebook's example characters.
        """
        saved = self._add_on.saved_names()
        name_words = self._example_words | find_names_in_query.words_in(saved)
        terms = self._tidied(typed, name_words)
        if all(term.forms.isdisjoint(name_words) for term in terms):
            return terms, []
        mentions = find_names_in_query.mentions(terms, saved)
        people = [each for each in mentions if each.named.kind == PERSON]
        # A saved character's skills and gear count only if the query also names that character.
        owned = [named for each in people for named in self._add_on.names_of(each.named.text)]
        if owned:
            name_words |= find_names_in_query.words_in(owned)
            terms = self._tidied(typed, name_words)
            mentions = find_names_in_query.mentions(terms, saved + owned)
        # A saved character hides the game's own character of the same name.
        taken = {place for each in people for place in range(each.start, each.end)}
        examples = find_names_in_query.mentions(terms, self._example_people)
        return terms, mentions + [each for each in examples if each.start not in taken]

    def _cards_from(self, source: Source, reader: Reader) -> list[Card]:
        """Return one calculator's answers to the search query, as cards for the search results.

        A calculator lists the kinds of question that it can answer. Only the first kind that fits
        the query is used.
        """
        rulings = self._context.rulings
        for question in source.calculator.questions:
            readings = [] if question.reads else reader.readings(source.calculator, question)
            if not readings or len(readings) > _MOST_READINGS_TRIED:
                continue
            if question.needs_its_game and self._label:
                continue
            if all(rulings[switch] == to for switch, to in question.switches.items()):
                cards = [Card(source, each, self._context, self._label) for each in readings]
                cards = [card for card in cards if card.makes_sense()]
                if cards:
                    return _best_fitting(cards)
        return []
