"""Splits a query into terms: words, numbers with their signs, lengths of time and commas."""

from jteam import line_tokenizer
from jteam.book.search_answers import english_vocabulary, lengths_of_time
from jteam.book.search_answers.typo_correction import Vocabulary
from jteam.caching import cached
from jteam.line_tokenizer import Token
from jteam.typing_compat import Sequence

COMMA = ","
NUMBER = "#"
SIGNED = "+#"
HOURS = "#hours"
MINUTES = "#minutes"
UNKNOWN_WORD = "*"

SIGNED_COUNT = "±#"
"""A number that has a sign, but may still be a count: "-3 coins", or "2 gold + 1 silver"."""

_PAUSES = ",;.?!()[]\n"
_SILENT_MARKS = ':="“”«»~_'
_MARKS_AS_WORDS = {"&": "and", "@": "at", "%": "percent", "+": "plus", "-": "minus"}
_ENDINGS_OF_NUMBERS = ("nd", "rd", "th", "s")
_WORDS_IN_NUMBERS = Vocabulary(
    list(english_vocabulary.NUMBERS)
    + list(english_vocabulary.SIGNS)
    + ["hour", "hours", "minute", "minutes", "half"]
)
_REAL_WORDS_NEAR_NUMBERS = line_tokenizer.word_set("mins even tree fort fiver seen sever thee")


class Term:
    """One word, number, length of time or comma in a search query.

    `text` is the term itself, and `forms` is the set of words that it can match. For example,
    "odds" also matches its synonym "chance". "3" also matches "#", the placeholder for an unsigned
    number.
    """

    def __init__(self, text: str, forms: set[str], is_number: bool = False) -> None:
        self.text = text
        self.forms = forms
        self.is_number = is_number
        self.is_filler = text == COMMA or not forms.isdisjoint(english_vocabulary.FILLERS)
        self.in_minutes = ""
        """A length of time in minutes. Its `text` gives it in hours."""


@cached
def forms_of(word: str) -> set[str]:
    """Return the words that a typed word can match: itself, its base forms and their synonyms.

    For example, "coins" also gives "coin", "winning" gives "win", and "odds" gives "chance".
    """
    plain = [word, english_vocabulary.singular(word)] + english_vocabulary.verbs_behind(word)
    return set(
        plain
        + [
            english_vocabulary.SYNONYMS[each]
            for each in plain
            if each in english_vocabulary.SYNONYMS
        ]
    )


def _word(text: str) -> Term:
    return Term(text, forms_of(text))


def _number(digits: str, sign: str = "", may_be_a_count: bool = False) -> Term:
    if not sign:
        forms = {NUMBER, digits, SIGNED} if digits == "0" else {NUMBER, digits}
    else:
        forms = {SIGNED, SIGNED_COUNT} if may_be_a_count else {SIGNED}
    return Term(sign + digits, forms, is_number=True)


@cached
def _plain_word(typed: str) -> str:
    """Remove a word's apostrophes, and correct it if it is a typo for a number, sign or time word.

    For example, "sevne" becomes "seven", and "huors" becomes "hours".
    """
    word = typed.replace("'", "").replace("’", "").replace("‘", "")
    is_known = (
        word in _WORDS_IN_NUMBERS.words
        or english_vocabulary.singular(word) in english_vocabulary.FILLERS
    )
    if is_known or word in _REAL_WORDS_NEAR_NUMBERS:
        return word
    near = _WORDS_IN_NUMBERS.near(word)
    return near[0] if len({english_vocabulary.singular(each) for each in near}) == 1 else word


def _tidied(found: list[Token]) -> list[Token]:
    """Turn number words into numbers, and drop the hyphens that join words."""
    tidy: list[Token] = []
    tens = None
    for place, token in enumerate(found):
        follows_a_number = token.joined and found[place - 1].kind == "number"
        if token.kind == "word":
            token.text = _plain_word(token.text)
            value = english_vocabulary.NUMBERS.get(token.text)
            if value is not None:
                if tens and tidy[-1] is tens and 0 < value < 10:
                    tens.text = str(int(tens.text) + value)
                    tens = None
                    continue
                token.kind = "number"
                token.text = str(value)
                tens = token if value >= 20 else None
            elif not token.text or (follows_a_number and token.text in _ENDINGS_OF_NUMBERS):
                continue
        elif token.text == "-" and token.joined and place + 1 < len(found):
            after = found[place + 1]
            if after.kind == "word" and after.joined:
                continue
        tidy.append(token)
    return tidy


def _signed_number(found: Sequence[Token], place: int) -> tuple[Term, int] | None:
    """Read a number with a sign, such as "+2" or "minus 2", that starts at `found[place]`.

    Return (its term, the index of the next token), or None if there is no such number.
    """
    token = found[place]
    if token.text not in english_vocabulary.SIGNS or place + 1 == len(found):
        return None
    number = found[place + 1]
    ends_a_number = token.kind == "mark" and token.joined and found[place - 1].kind == "number"
    if number.kind != "number" or (ends_a_number and not number.joined):
        return None
    sign = english_vocabulary.SIGNS[token.text]
    may_be_a_count = number.joined if sign == "-" else not number.joined
    return _number(number.text, sign, may_be_a_count), place + 2


def _read_number_or_range(tokens: Sequence[Token], place: int) -> tuple[Term, int]:
    """Read the number at `tokens[place]`, and return (its term, the index of the next token).

    If the number begins something like "7-9", "1/2" or "1v1", the whole of that is one term.
    """
    token = tokens[place]
    ends_dice = place > 0 and tokens[place - 1].text == "d"
    if place + 2 < len(tokens) and not ends_dice:
        mark = tokens[place + 1]
        second = tokens[place + 2]
        span = token.text + mark.text + second.text
        is_joined = mark.joined and second.joined and second.kind == "number"
        if is_joined and (mark.text in ("-", "/") or span == "1v1"):
            # Treat it as a word, so that neither number is used as a calculator's input.
            return _word(span), place + 3
    return _number(token.text), place + 1


def _mark(found: Sequence[Token], place: int) -> Term | None:
    token = found[place]
    if token.text in _SILENT_MARKS:
        return None
    is_lone_dash = token.text == "-" and not token.joined
    is_slash_after_word = token.text == "/" and found[place - 1].kind == "word"
    if token.text in _PAUSES or is_lone_dash or is_slash_after_word:
        return Term(COMMA, {COMMA, "and"})
    if token.text == "%" and found[place - 1].kind == "number":
        return _word(token.text)  # A percentage is not a number that any question takes.
    if token.text == "+" and token.joined and found[place - 1].kind == "number":
        or_more = _word("plus")
        or_more.is_filler = False  # "10+" is not the number 10.
        return or_more
    return _word(_MARKS_AS_WORDS.get(token.text, token.text))


def _next_term(found: Sequence[Token], place: int) -> tuple[Term | None, int]:
    """Read the term that starts at `found[place]`, and return (term, index of the next token).

    The term is None for punctuation that is ignored, such as a quotation mark.
    """
    duration = lengths_of_time.read(found, place)
    if duration:
        hours, minutes, end = duration
        term = Term(hours, {HOURS, MINUTES}, is_number=True)
        term.in_minutes = minutes
        return term, end
    token = found[place]
    if token.kind == "number":
        return _read_number_or_range(found, place)
    signed = _signed_number(found, place)
    if signed:
        return signed
    if token.kind == "mark":
        return _mark(found, place), place + 1
    if token.text == "w" and [each.text for each in found[place + 1 : place + 3]] == ["/", "o"]:
        return _word("without"), place + 3
    if place + 1 < len(found):
        pair = english_vocabulary.SET_PHRASES.get(token.text + " " + found[place + 1].text)
        if pair:
            return Term(pair, {pair}), place + 2
    return _word(token.text), place + 1


def split(query: str) -> list[Term]:
    """Split a query into words, numbers, lengths of time and commas.

    Punctuation that marks a pause, such as "?", becomes a comma.

    Examples:
        >>> [term.text for term in split("Sleep six and a half hours, at minus one?")]
        ['sleep', '6:30', ',', 'at', '-1', ',']
    """
    found = _tidied(line_tokenizer.split(query))
    terms = []
    place = 0
    while place < len(found):
        term, place = _next_term(found, place)
        if term:
            terms.append(term)
    return terms
