"""Turns a question's declared phrases into patterns, and matches those against a query's terms."""

from jteam.book.asking import english_words
from jteam.book.asking.query_terms import MINUTES, NUMBER, SIGNED, SIGNED_COUNT, Term
from jteam.book.calculator import Calculator
from jteam.book.question import Question
from jteam.caching import cached
from jteam.fields import Number
from jteam.hints import Sequence, TypeAlias

Pattern: TypeAlias = "list[set[str]]"
"""A phrase, as the forms that a term may have at each of its places."""

SIDE_WORDS = english_words.OPPONENTS | {"vs"}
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
    """Return the pattern of each phrase in a declaration."""
    return [list(map(_forms_at, each.split())) for each in phrases.split(",") if each.strip()]


def _has_a_value(phrase: str) -> bool:
    return NUMBER in phrase or ".." in phrase or "@" in phrase


@cached
def _with_numbers(phrases: str, is_signed: bool) -> str:
    """Write out each phrase that is only a name, with a number before it and after it."""
    before = f"{NUMBER}|{SIGNED if is_signed else SIGNED_COUNT}"
    after = before if is_signed else NUMBER
    return ",".join(
        [
            phrase if _has_a_value(phrase) else f"{before} {phrase},{phrase} {after}"
            for phrase in phrases.split(",")
        ]
    )


@cached
def field_patterns(calculator: Calculator, question: Question) -> list[tuple[str, str, Pattern]]:
    """Return each of a question's patterns, after the field that it sets and the text for that."""
    found = []
    for field in sorted(question.fields):
        declared = question.fields[field]
        if isinstance(declared, str):
            kind = calculator.fields.get(field)
            declared = {NUMBER: _with_numbers(declared, isinstance(kind, Number) and kind.signed)}
        for text in sorted(declared):
            found += [(field, text, pattern) for pattern in patterns(declared[text])]
    return found


@cached
def words_of_one_side(calculator: Calculator, question: Question, side: int) -> set[str]:
    """Return the words, such as "defender", that only this side's phrases have."""
    own: set[str] = set()
    others: set[str] = set()
    for field, _, pattern in field_patterns(calculator, question):
        for forms in pattern:
            (own if field in question.sides[side] else others).update(forms)
    return own - others - SIDE_WORDS


@cached
def words_of(question: Question) -> set[str]:
    """Return every word in a question's phrases. This is far quicker than making its patterns."""
    declared = [question.also] + list(question.asked_by)
    for phrases in question.fields.values():
        declared += [phrases] if isinstance(phrases, str) else list(phrases.values())
    words = set(" ".join(declared).replace(",", " ").replace("|", " ").split())
    return words | SIDE_WORDS if question.sides else words


class Match:
    """The terms from `start` up to `end`, which fit a pattern.

    `numbers` has the text of each number among them, and `links` counts the words passed over.
    """

    def __init__(self, start: int, end: int, numbers: list[str], links: int) -> None:
        self.start = start
        self.end = end
        self.numbers = numbers
        self.links = links

    def filled_into(self, text: str) -> str:
        """Return a field's text, with the match's last numbers in place of each `#`."""
        for number in self.numbers[len(self.numbers) - text.count(NUMBER) :]:
            text = text.replace(NUMBER, number, 1)
        return text


class Matcher:
    """Finds patterns among the terms of one query."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._terms = terms
        self._forms = {form for term in terms for form in term.forms}

    def find(self, pattern: Pattern) -> list[Match]:
        """Return every match of a pattern."""
        for forms in pattern:
            if self._forms.isdisjoint(forms):
                return []
        found = []
        for start, term in enumerate(self._terms):
            match = None if term.forms.isdisjoint(pattern[0]) else self._match_at(start, pattern)
            if match:
                found.append(match)
        return found

    def find_any(self, phrases: str) -> list[Match]:
        """Return every match of any of these phrases."""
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

    def _is_link(self, place: int) -> bool:
        """Whether a phrase may pass over this term.

        It may not in "attack a +1 guard", nor in "roll at 4", as the number is not the dice.
        """
        term = self._terms[place]
        if term.text == "at":
            return not self._terms[place - 1].text.startswith("roll")
        if term.text in english_words.ARTICLES and place + 2 < len(self._terms):
            return self._terms[place + 2].text not in english_words.OPPONENTS
        return not term.forms.isdisjoint(english_words.LINKS)
