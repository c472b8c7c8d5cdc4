"""Finds where a search query contains the phrases that a `Question` looks for.

For example, the phrase "roll|throw #" matches both "roll 7" and "throw 9".
"""

from jteam.book.calculator import Calculator
from jteam.book.question_patterns import Question
from jteam.book.search_answers import english_vocabulary
from jteam.book.search_answers.find_names_in_query import NAMED_CALL
from jteam.book.search_answers.query_terms import MINUTES, NUMBER, SIGNED, SIGNED_COUNT, Term
from jteam.caching import cached
from jteam.fields import Number
from jteam.typing_compat import Sequence, TypeAlias

Pattern: TypeAlias = "list[set[str]]"
"""A phrase, as the forms that a term may have at each of its places."""

SIDE_WORDS = english_vocabulary.OPPONENTS | {"vs"}
"""The words that any question with two sides may have."""


@cached
def _forms_at(place: str) -> set[str]:
    forms: set[str] = set()
    for option in place.split("|"):
        low, dots, high = option.partition("..")
        if dots:
            forms.update(map(str, range(int(low), int(high) + 1)))
        else:
            forms.add(option)
    return forms


@cached
def patterns(phrases: str) -> list[Pattern]:
    """Turn each comma-separated phrase into a list of the words allowed at each position.

    For example, "roll|throw dice, odds" gives `[[{"roll", "throw"}, {"dice"}], [{"odds"}]]`.
    """
    return [list(map(_forms_at, each.split())) for each in phrases.split(",") if each.strip()]


def _has_placeholder(phrase: str) -> bool:
    """Whether a phrase already has a placeholder for a value, such as the "#" in "margin #"."""
    return NUMBER in phrase or ".." in phrase or "@" in phrase


@cached
def _with_numbers(phrases: str, signed: bool) -> str:
    """Return comma-separated search phrases, rewritten to expect a number before or after.

    For example, "luck" then matches both "3 luck" and "luck 3". Pass `signed=True` if the number
    is a modifier, such as "+3", rather than a count.
    """
    before = f"{NUMBER}|{SIGNED if signed else SIGNED_COUNT}"
    after = before if signed else NUMBER
    return ",".join(
        [
            phrase if _has_placeholder(phrase) else f"{before} {phrase},{phrase} {after}"
            for phrase in phrases.split(",")
        ]
    )


def is_signed(calculator: Calculator, field: str) -> bool:
    """Whether a field holds a modifier, such as "+3"."""
    kind = calculator.fields.get(field)
    return isinstance(kind, Number) and kind.signed


@cached
def field_patterns(calculator: Calculator, question: Question) -> list[tuple[str, str, Pattern]]:
    """List the phrases that a search query can use to fill in a question's fields.

    Each item is (field name, text to put in the field, parsed phrase). In that text, each "#"
    stands for a number from the query. For example, the query "2 d 6" turns "#d#" into "2d6".
    """
    found = []
    for field in sorted(question.fields):
        declared = question.fields[field]
        if isinstance(declared, str):
            declared = {NUMBER: _with_numbers(declared, is_signed(calculator, field))}
        for text in sorted(declared):
            found += [(field, text, pattern) for pattern in patterns(declared[text])]
    return found


@cached
def words_of_one_side(calculator: Calculator, question: Question, side: int) -> set[str]:
    """Return the search words that refer to only one side of a contest, such as "defender".

    `side` is 0 for the person who is asking, or 1 for their opponent.
    """
    own: set[str] = set()
    others: set[str] = set()
    for field, _, pattern in field_patterns(calculator, question):
        for forms in pattern:
            (own if field in question.sides[side] else others).update(forms)
    return own - others - SIDE_WORDS


def _phrases_of(question: Question, field: str) -> str:
    """Return all the phrases that can set one of a question's fields, with commas between them."""
    declared = question.fields[field]
    return declared if isinstance(declared, str) else ",".join(declared.values())


@cached
def call_fields(question: Question) -> list[str]:
    """Return the fields of `question` that hold a call, which is a choice of stats to roll."""
    return [
        field for field in sorted(question.fields) if NAMED_CALL in _phrases_of(question, field)
    ]


@cached
def words_of(question: Question) -> set[str]:
    """Return every word in the phrases that a search query can use to ask `question`.

    For example, the phrase "roll|throw dice" gives "roll", "throw" and "dice".
    """
    declared = [question.also] + list(question.asked_by)
    declared += [_phrases_of(question, field) for field in question.fields]
    words = set(" ".join(declared).replace(",", " ").replace("|", " ").split())
    return words | SIDE_WORDS if question.sides else words


def prepare(calculator: Calculator) -> None:
    """Parse and cache all of a calculator's phrases, so that no query has to wait for that."""
    for question in calculator.questions:
        field_patterns(calculator, question)
        for phrases in (question.also, question.unless) + tuple(question.asked_by):
            patterns(phrases)


class Match:
    """A part of a search query that matches a phrase.

    For example, "margin of 7" matches the phrase "margin #", where "#" stands for any number.

    Args:
        start: The index of the first matched word or number in the query.
        end: The index just after the last.
        numbers: The matched numbers as text, such as ["7"].
        links: How many linking words, such as "of", were skipped to make the match.
    """

    def __init__(self, start: int, end: int, numbers: list[str], links: int) -> None:
        self.start = start
        self.end = end
        self.numbers = numbers
        self.links = links

    def filled_into(self, text: str) -> str:
        """Return `text` with each `#` replaced by a matched number, so "#d#" may give "2d6".

        If there are more numbers than `#` signs, the last numbers are used.
        """
        for number in self.numbers[len(self.numbers) - text.count(NUMBER) :]:
            text = text.replace(NUMBER, number, 1)
        return text


class Matcher:
    """Finds where phrases occur in one search query."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = terms
        self._forms = {form for term in terms for form in term.forms}
        self._kept_whole: list[Match] = []

    def keep_whole(self, matches: list[Match]) -> None:
        """Stop later searches from splitting these matches.

        For example, once the title "Lucky Coins" is kept whole, "coins" cannot match inside it.
        """
        self._kept_whole = matches

    def _splits_a_whole(self, match: Match) -> bool:
        for whole in self._kept_whole:
            overlaps = match.start < whole.end and whole.start < match.end
            if overlaps and not (match.start <= whole.start and whole.end <= match.end):
                return True
        return False

    def find(self, pattern: Pattern) -> list[Match]:
        """Return every match of a pattern."""
        for forms in pattern:
            if self._forms.isdisjoint(forms):
                return []
        found = []
        for start, term in enumerate(self._terms):
            match = None if term.forms.isdisjoint(pattern[0]) else self._match_at(start, pattern)
            if match and not self._splits_a_whole(match):
                found.append(match)
        return found

    def find_any(self, phrases: str) -> list[Match]:
        """Return every place where the search query matches one of these phrases.

        `phrases` has commas between the phrases, as in "sit down, take a break".
        """
        return [match for pattern in patterns(phrases) for match in self.find(pattern)]

    def _match_at(self, start: int, pattern: Pattern) -> Match | None:
        terms = self._terms
        place = start
        numbers = []
        for forms in pattern:
            while place < len(terms) and terms[place].forms.isdisjoint(forms):
                if not self._is_link(place):
                    return None
                place += 1
            if place == len(terms):
                return None
            term = terms[place]
            if term.is_number:
                numbers.append(term.in_minutes if MINUTES in forms else term.text)
            place += 1
        return Match(start, place, numbers, place - start - len(pattern))

    def _is_link(self, index: int) -> bool:
        """Whether the query's word at `index` can be skipped, like the "of" in "margin of 7"."""
        term = self._terms[index]
        if term.text == "at":
            # In "roll at 4", the "at" shows that 4 is not the number rolled.
            return not self._terms[index - 1].text.startswith("roll")
        if term.text in english_vocabulary.ARTICLES and index + 2 < len(self._terms):
            # In "attack a +1 guard", the "a" shows that the +1 belongs to the guard.
            return self._terms[index + 2].text not in english_vocabulary.OPPONENTS
        return not term.forms.isdisjoint(english_vocabulary.LINKS)
