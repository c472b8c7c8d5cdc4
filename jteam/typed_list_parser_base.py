"""The base class of the line parsers, which steps through tokens and reads names and numbers."""

from jteam import limits, line_tokenizer, parsing
from jteam.line_tokenizer import Token, word_set
from jteam.typing_compat import Callable, Literal, Sequence, T

QUOTES = (("“", "”"), ('"', '"'), ("«", "»"))
OPENING_BRACKETS = ("(", "[", "{")
CLOSING_BRACKETS = (")", "]", "}")
BRACKETS = OPENING_BRACKETS + CLOSING_BRACKETS
SERIES = word_set("agent area class level lvl mark mk model number sector tier type unit")
"""A number after one of these words belongs to the name: "Level 3 Guard", "Mk-2"."""

_ROLES: tuple[tuple[Literal["attack", "defence"], str], ...] = (
    ("attack", "attack attacks attacking att atk attk offence offense"),
    ("defence", "defence defences defense defenses defend defending def dfn"),
)
ROLE_WORDS = {word: role for role, spellings in _ROLES for word in spellings.split()}
_SIGNS = {"+": 1, "plus": 1, "-": -1, "minus": -1}
_LARGEST_AFTER_A_HYPHEN = 10  # so "Rat-1" has a modifier, and "Agent-47" is a name


def in_quotes(name: str) -> str:
    """Return a name in quotation marks, so that no part of it is read as a count or a modifier."""
    for opening, closing in QUOTES:
        if closing not in name:
            return opening + name + closing
    return name


class LineReader:
    """A cursor over the tokens of a line. `place` is the index of the next token.

    A method that finds what it looks for moves past it. Otherwise the cursor stays where it was.
    """

    def __init__(self, what: str, line: str, longest: int = limits.TYPED) -> None:
        if len(parsing.as_text(what, line)) > longest:
            raise ValueError(f"{what} is too long: at most {longest:,} letters.")
        self.line = line
        self.tokens = line_tokenizer.split(line)
        self.place = 0
        self._end = Token("end", "", len(line), False)

    def peek(self, ahead: int = 0) -> Token:
        """Return a token without consuming it: the next token by default.

        `ahead` is an offset from the next token, so -1 gives the previous token. If the line has no
        token there, return a placeholder whose `kind` is "end".
        """
        place = self.place + ahead
        return self.tokens[place] if 0 <= place < len(self.tokens) else self._end

    def at_end(self) -> bool:
        return self.place >= len(self.tokens)

    def take(self, *texts: str) -> bool:
        """Move past the next token if its text is one of `texts`, and return whether it was."""
        if self.peek().text not in texts:
            return False
        self.place += 1
        return True

    def skip(self, texts: Sequence[str]) -> bool:
        """Move past tokens while their text is in `texts`, and return whether the cursor moved."""
        start = self.place
        while self.peek().text in texts:
            self.place += 1
        return self.place > start

    def attempt(self, read: Callable[[], T]) -> T:
        """Return the result of the parsing function `read`, and backtrack if it finds nothing.

        If the result is falsy, such as None or [], any tokens that `read` consumed are put back.
        """
        start = self.place
        result = read()
        if not result:
            self.place = start
        return result

    def sees(self, read: Callable[[], object]) -> bool:
        """Look ahead: call `read`, put the cursor back, and return whether its result was true."""
        start = self.place
        result = read()
        self.place = start
        return bool(result)

    def written(self, token: Token) -> str:
        """Return a token as it was typed, in its own letter case."""
        return self.line[token.start : token.end]

    def since(self, start: int) -> str:
        """Return the line as it was typed, from the token at `start` up to the cursor."""
        if start >= self.place:
            return ""
        return self.line[self.tokens[start].start : self.peek(-1).end]

    def at_signed_number(self, ahead: int = 0) -> bool:
        sign = self.peek(ahead)
        number = self.peek(ahead + 1)
        is_spelt_out = sign.kind == "word" and number.whole_number() is not None
        return sign.text in _SIGNS and (number.kind == "number" or is_spelt_out)

    def signed_number(self) -> int | None:
        """Read a number with a sign, such as "+2", "− 1" or "minus one", or else return None.

        Raise `ValueError` if the sign is followed by something like "1.5", "2d6" or "10%".
        """
        if not self.at_signed_number():
            return None
        start = self.place
        sign = _SIGNS[self.peek().text]
        size = self.peek(1).whole_number()
        self.place += 2
        if size is None or (self.peek().joined and self.peek().text in ("d", "%")):
            while self.peek().joined and (self.peek().kind != "mark" or self.peek().text == "%"):
                self.place += 1
            typed = parsing.quoted(self.since(start))
            raise ValueError(f"A modifier is a whole number, such as +1, and {typed} is not.")
        return sign * size

    def amount(self) -> int | None:
        """Read a modifier in digits, with or without its sign."""
        if self.peek().kind != "number":
            return self.signed_number()
        size = self.peek().whole_number()
        if size is not None:
            self.place += 1
        return size

    def quoted_name(self) -> str:
        """Read a name in quotation marks, and return it without them."""
        opening = self.peek()
        closing = dict(QUOTES).get(opening.text)
        if closing is None:
            return ""
        for place in range(self.place + 1, len(self.tokens)):
            if self.tokens[place].text == closing:
                self.place = place + 1
                return self.line[opening.end : self.tokens[place].start] or " "
        return ""

    def take_word(self) -> None:
        """Move past one word of a name, such as "Pee-Wee", "R2-D2", "AK-47" or "R&D"."""
        if self.quoted_name():
            return
        self.place += 1
        while self.peek().joined:
            if self.peek().kind != "mark":
                self.place += 1
            elif self._mark_is_inside_a_word():
                self.place += 2
            else:
                return

    def _mark_is_inside_a_word(self) -> bool:
        """Whether the next token is punctuation inside a word, as in "Pee-Wee" or "R&D"."""
        before = self.peek(-1)
        mark = self.peek()
        after = self.peek(1)
        if not after.joined or after.kind == "mark":
            return False
        if mark.text == "-":
            return after.kind == "word" or self._is_model_number()
        return mark.text in "&/." and before.kind == after.kind == "word" and len(before.text) <= 2

    def _is_model_number(self) -> bool:
        """Whether the hyphen and number that come next are part of a name, as in "T-800".

        The other possibility is a negative modifier: "Rat-1" means a character called Rat, at −1.
        """
        stem = self.written(self.peek(-1))
        number = self.peek(1)
        is_initials = len(stem) == 1 or (len(stem) == 2 and "A" <= stem[1] <= "Z")
        if is_initials or self.peek(-1).kind == "number" or self.peek(-1).text in SERIES:
            return True
        if float(number.text) > _LARGEST_AFTER_A_HYPHEN or number.text.startswith("00"):
            return True
        # In "Zed-7 x2, +1" the modifier is still to come.
        ahead = 2
        while self.peek(ahead).text in (",", ":", "(", "×") or self.peek(ahead - 1).text == "×":
            ahead += 1
        return self.at_signed_number(ahead) and self.peek(ahead + 1).joined
