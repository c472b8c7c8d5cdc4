"""Adds up two amounts in a search query: "had 4 coins and took 2 more" means 6 coins.

The amounts are added only if the words between them are known to be safe, such as "and took". This
rules out a loss ("and lost") and someone else's gain ("and he took").
"""

from jteam.book.search_answers import english_vocabulary, query_terms
from jteam.book.search_answers.query_terms import COMMA, Term
from jteam.line_tokenizer import word_set
from jteam.typing_compat import Sequence

_GAINS = word_set("take took taken get got gain gained earn earned add added plus")
_JOINING_WORDS = word_set("and but then now just already if have marked term") | {COMMA}
_STARTS_OF_A_CLAUSE = word_set("am is do does can will what whats how how_long how_many so now")
_STARTS_OF_A_CLAUSE |= {COMMA}


def added_up(terms: Sequence[Term]) -> list[Term]:
    """Shorten a search query such as "4 coins and took 2 more" to "6 coins".

    `terms` are the query's words and numbers. They come back unchanged if there is nothing to add.
    """
    numbers = [place for place, term in enumerate(terms) if term.is_number]
    if len(numbers) != 2:
        return list(terms)
    first, second = numbers
    counted = terms[first + 1]
    if counted.is_filler or counted.is_number:
        return list(terms)
    if not (_is_a_count(terms[first]) and _is_a_count(terms[second])):
        return list(terms)
    between = list(terms[first + 2 : second])
    rest = list(terms[second + 1 :])
    if between and between[-1].text == "another":
        between.pop()
    elif rest and rest[0].text == "more":
        rest.pop(0)
    else:
        return list(terms)
    if rest and not rest[0].forms.isdisjoint(counted.forms):
        rest.pop(0)
    is_gain = terms[second].text[0] == "+" or any(_is_among(each, _GAINS) for each in between)
    ends_there = not rest or _is_among(rest[0], _STARTS_OF_A_CLAUSE)
    if not (is_gain and ends_there and _allows_adding(terms[:first], between)):
        return list(terms)
    total = int(terms[first].text.lstrip("+")) + int(terms[second].text.lstrip("+"))
    return list(terms[:first]) + query_terms.split(str(total)) + [counted] + rest


def _is_among(term: Term, words: set[str]) -> bool:
    return not term.forms.isdisjoint(words)


def _is_a_count(term: Term) -> bool:
    """Whether a number in a query could be a count of things, such as coins.

    "4" and "plus 2" could be counts. "-2" could not, and nor could "+2", which is a modifier.
    """
    is_unsigned = query_terms.NUMBER in term.forms or query_terms.SIGNED_COUNT in term.forms
    return is_unsigned and term.text.lstrip("+").isdigit() and len(term.text) <= 4


def _allows_adding(before: Sequence[Term], between: Sequence[Term]) -> bool:
    """Whether the words `between` two amounts in a query allow the amounts to be added.

    "I had 4 coins and I took 2 more" can be added up. With "and lost" or "and he took" in the
    middle, it cannot. `before` holds the words before the first amount.
    """
    # The words before the first amount show whose it is. The second must be the same person's.
    pronouns = english_vocabulary.ASKER
    for term in before:
        if term.text in english_vocabulary.OTHER:
            pronouns = english_vocabulary.OTHER
        elif term.text in english_vocabulary.ASKER:
            pronouns = english_vocabulary.ASKER
        elif not term.is_filler:
            pronouns = set()  # It may be a name, and then "I" is someone else.
    allowed = _GAINS | _JOINING_WORDS | pronouns
    return all(_is_among(term, allowed) for term in between)
