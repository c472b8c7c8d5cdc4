"""Finds the phrases in a search query that can be ignored, such as "real quick".

Whole phrases are matched because the same word can matter in another query. For example, "even" can
be ignored in "can I even pass", but not in "2d6 even".
"""

from jteam.book.search_answers.phrase_matching import Matcher
from jteam.book.search_answers.query_terms import Term
from jteam.typing_compat import Sequence

_SOMEONE = "i|we|you|u|he|she|they"
_MARKS = f"do|does|should|will {_SOMEONE} mark|tick|cross|fill"
_ASIDES = f"""
    {_SOMEONE} even, even worth|possible, {_MARKS}, {_MARKS} off|down, end|ended up,
    {_SOMEONE} have shot, just|finally hit #, real quick, good|bad idea, how big,
    hurt my|our roll, run me|us, set me|us back
"""


def as_filler(terms: Sequence[Term]) -> list[Term]:
    """Return a query's terms, with the words of phrases such as "real quick" marked as filler.

    Filler is ignored when the query is interpreted. A number in such a phrase is never marked.
    """
    marked = list(terms)
    for match in Matcher(terms).find_any(_ASIDES):
        for place in range(match.start, match.end):
            if not terms[place].is_number:
                marked[place] = Term(terms[place].text, terms[place].forms)
                marked[place].is_filler = True
    return marked
