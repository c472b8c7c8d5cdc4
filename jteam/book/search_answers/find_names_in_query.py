"""Finds where a query mentions a character, a skill or anything else that has been given a name."""

from jteam.book.question_patterns import SavedName
from jteam.book.search_answers import query_terms
from jteam.book.search_answers.query_terms import COMMA, Term
from jteam.caching import cached
from jteam.typing_compat import Sequence

PERSON = "@person"
SKILL = "@skill"
NAMED_CALL = "@call"
MODIFIER = "@modifier"
_SHORTEST_FIRST_NAME = 2
_SHORTEST_PART_OF_A_NAME = 3


class Mention:
    """A place where a query names something, such as a character or a skill.

    `named` is the thing, and the query's `terms[start:end]` spell its name.
    """

    def __init__(self, named: SavedName, start: int, end: int) -> None:
        self.named = named
        self.start = start
        self.end = end


@cached
def spellings(kind: str, name: str) -> list[list[str]]:
    """Return the ways in which a query may write a name, each as a list of words.

    A name can be written in full or run together, such as "red sonja" or "redsonja". If `kind` is
    "@person", one distinctive word is also enough, such as "sonja".
    """
    parts = [term for term in query_terms.split(name) if term.text != COMMA]
    if all(term.is_number for term in parts):
        return []
    whole = [term.text for term in parts]
    if len(whole) == 1:
        return [whole]
    found = [whole, ["".join(whole)]]
    if kind == PERSON:
        for term in parts:
            is_distinctive = not (term.is_filler or term.is_number)
            # A short word may be a first name, such as Jo. Later in a name, it is likelier "de".
            shortest = _SHORTEST_FIRST_NAME if term is parts[0] else _SHORTEST_PART_OF_A_NAME
            if is_distinctive and len(term.text) >= shortest:
                found.append([term.text])
    return found


def words_in(names: Sequence[SavedName]) -> set[str]:
    """Return every word that a query could use to mention one of these names.

    For example, "Red Sonja" gives {"red", "sonja", "redsonja"}.
    """
    return {word for each in names for run in spellings(each.kind, each.name) for word in run}


def mentions(terms: Sequence[Term], names: Sequence[SavedName]) -> list[Mention]:
    """Return each place where a query's terms spell one of these names.

    A match inside a longer match is left out, such as the skill "Sword" in "Sword Dancing".
    """
    places: dict[str, list[int]] = {}
    for place, term in enumerate(terms):
        for form in term.forms:
            places.setdefault(form, []).append(place)
    found = []
    for named in names:
        for run in spellings(named.kind, named.name):
            for start in places.get(run[0], ()):
                if _spells(terms[start : start + len(run)], run):
                    end = _end_including_amount(terms, start + len(run), named)
                    found.append(Mention(named, start, end))
    return [each for each in found if not any(_is_part_of(each, other) for other in found)]


def _end_including_amount(terms: Sequence[Term], name_end: int, named: SavedName) -> int:
    """Return the index after a name, or after the name's amount if the query repeats that.

    In "fog -2" or "fog, -2", the -2 is part of the mention if the modifier Fog is worth -2.
    """
    place = name_end
    if place < len(terms) and terms[place].text == COMMA:
        place += 1
    amounts = [f"{amount:+}" for amount in named.amounts]
    return place + 1 if place < len(terms) and terms[place].text in amounts else name_end


def _spells(terms: Sequence[Term], run: Sequence[str]) -> bool:
    if len(terms) != len(run):
        return False
    return all(word == term.text or word in term.forms for term, word in zip(terms, run))


def _is_part_of(part: Mention, whole: Mention) -> bool:
    is_shorter = part.end - part.start < whole.end - whole.start
    return is_shorter and whole.start <= part.start and part.end <= whole.end
