"""Splitting a typed line into words, numbers and punctuation marks."""

from jteam.typing_compat import Literal

Kind = Literal["word", "number", "mark", "end"]

DASHES = "\u2212\u2010\u2011\u2012\u2013\u2014\u2015"
SPACES = "\u00a0\u202f\u2009\u3000\u200b\u200e\u200f\ufeff"
_DIGITS = "0123456789"
_MARKS = '\n!"#$%&()*+,-./:;<=>?@[\\]^`{|}~×•·“”«»½¼¾'
_LOOKALIKES = {"\t": " ", "\r": "\n", "✕": "×", "✖": "×", "…": ".", "。": ".", "、": ","}
_LOOKALIKES |= dict.fromkeys(DASHES, "-") | dict.fromkeys(SPACES, " ")
_FULL_WIDTH_OFFSET = ord("！") - ord("!")
_SPELT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBER_WORDS = {word: value for value, word in enumerate(_SPELT.split())} | {"thirty": 30}


class Token:
    """A word, a number or a punctuation mark in a typed line.

    `text` is in lower case, with any dash as "-". `start` and `end` are positions in the line.
    `joined` is true if there is no space between this token and the one before.
    """

    def __init__(self, kind: Kind, text: str, start: int, joined: bool) -> None:
        self.kind = kind
        self.text = text
        self.joined = joined
        self.start = start
        self.end = start + len(text)

    def whole_number(self) -> int | None:
        """Return the value of a token such as "3" or "three", or None if it is no whole number."""
        if self.kind == "number" and "." not in self.text:
            return int(self.text)
        return _NUMBER_WORDS.get(self.text)


def lower(text: str) -> str:
    """Return `text` with A to Z in lower case, and every other character unchanged.

    `str.lower` turns "É" into "é" on CPython, but not on MicroPython. This function gives the same
    result on both.
    """
    return text.encode().lower().decode()


def word_set(spaced: str) -> set[str]:
    """Return the set of words in a string that has spaces between them."""
    return set(spaced.split())


def _usual_form(character: str) -> str:
    """Convert a look-alike character to its ordinary form, such as a full-width comma to ",".

    Any other character is returned unchanged.
    """
    if "！" <= character <= "～":
        return chr(ord(character) - _FULL_WIDTH_OFFSET)
    return _LOOKALIKES.get(character, character)


def split(line: str) -> list[Token]:
    """Split typed text into tokens: lower-case words, numbers and punctuation marks.

    Spaces are dropped, but a line break is kept as a mark. Any kind of dash becomes "-".

    Examples:
        >>> [token.text for token in split("Rat—1 (x2), 7.5.")]
        ['rat', '-', '1', '(', 'x', '2', ')', ',', '7.5', '.']
    """
    characters = [_usual_form(character) for character in line] + [" ", " "]
    tokens: list[Token] = []
    start = 0
    while start < len(characters):
        end = start + 1
        if characters[start] != " ":
            kind, end = _extent(characters, start)
            joined = start > 0 and characters[start - 1] != " "
            tokens.append(Token(kind, lower("".join(characters[start:end])), start, joined))
        start = end
    return tokens


def _extent(characters: list[str], start: int) -> tuple[Kind, int]:
    """Return the kind of the token that begins at `start`, and the index where it ends."""
    end = start + 1
    if characters[start] in _MARKS:
        return "mark", end
    if characters[start] in _DIGITS:
        while characters[end] in _DIGITS:
            end += 1
        if characters[end] == "." and characters[end + 1] in _DIGITS:
            end += 1
            while characters[end] in _DIGITS:
                end += 1
        return "number", end
    not_letters = " " + _DIGITS + _MARKS
    while characters[end] not in not_letters:
        end += 1
    return "word", end
