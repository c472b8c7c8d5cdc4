"""Reading a list of opponents as a referee jots it down.

    line      = opponent, opponent ...
    opponent  = [count] [modifier] name detail...     "3 guards", "a +1 guard"
    detail    = count | modifier | (note)             "x3", "(3)", "+1 each", "(armed)"
    modifier  = +2 | +2/+1 | +2 attack | attack +2

A name in quotation marks is taken exactly as it is written. In the encounter calculator's lists, a
detail can also be wounds, as in "Ann +2 (3 wounds)".
"""

from jteam import limits, parsing
from jteam.janus.fighter_lists import plurals
from jteam.janus.fighter_lists.bullets_and_times_signs import with_times_signs, without_bullets
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.fighter_lists.partly_parsed_foe import FoeDraft
from jteam.line_tokenizer import word_set
from jteam.typed_list_parser_base import (
    BRACKETS,
    CLOSING_BRACKETS,
    OPENING_BRACKETS,
    ROLE_WORDS,
    SERIES,
    LineReader,
)

LONGEST_WITH_WOUNDS = 1_000
"""The most letters in an encounter calculator's list, which may hold a whole saved party."""

_WOUND_WORDS = ("wound", "wounds", "box", "boxes")
_SEPARATORS = (",", ";", "\n", ".", "!", "?", "|", "/", "•", "·", "&", "and", "+", "plus")
_BEFORE_A_DETAIL = BRACKETS + (":", "=", "@", "-", "at", "with", "is", "are", "mod", "modifier")
_EACH = ("each", "apiece", "both", "all")
_KEYWORDS = _SEPARATORS + _BEFORE_A_DETAIL + _EACH + tuple(ROLE_WORDS)
_ENDS_A_NAME = _SEPARATORS + BRACKETS + ("×", "-", ":", "=")
_GROUP_SIZES = {"pair": 2, "couple": 2, "trio": 3, "dozen": 12}
_GROUPS = word_set("band gang group horde pack patrol squad swarm team")
_VAGUE = word_set("few lots many several some")
_TITLES = word_set("capt cmdr col cpl cpt dr gen jr lt maj mk mr mrs ms no prof pvt sgt sr st")
_SET_PHRASES = word_set(
    "black+white cloak+dagger command+control fire+forget fire+ice fire+rescue fish+game"
    " health+safety hit+run hunt+kill law+order r+d research+development rock+roll salt+pepper"
    " search+destroy search+rescue seek+destroy shock+awe smash+grab sword+board sword+shield"
)
"""The "and" between these words is part of one name."""


def read(line: str) -> list[FoeEntry]:
    """Parse a line such as "2 guards, Captain +2" into each opponent's name, count and modifiers.

    Raise `ValueError` if the line is unclear.
    """
    return _FoeReader("The list of opponents", line, limits.TYPED, has_wounds=False).entries()


def read_with_wounds(what: str, line: str) -> list[FoeEntry]:
    """Parse a list of fighters who may have wounds, such as "Ann +2 (3 wounds), Guard x2".

    Raise `ValueError` if the line is unclear. `what` is what error messages call the line, such as
    "The party".
    """
    return _FoeReader(what, line, LONGEST_WITH_WOUNDS, has_wounds=True).entries()


def _missing_name_error(typed: str) -> ValueError:
    return ValueError(
        f"{typed} needs a name. Write a name, how many and a modifier, such as “Guard x2 +1”."
    )


class _FoeReader(LineReader):
    """The parser for one list of opponents. The module's docstring gives its grammar."""

    def __init__(self, what: str, line: str, longest: int, has_wounds: bool) -> None:
        super().__init__(what, line, longest)
        self._has_wounds = has_wounds
        self.tokens = with_times_signs(without_bullets(self.tokens))
        self._draft = FoeDraft(0)

    def entries(self) -> list[FoeEntry]:
        entries: list[FoeEntry] = []
        self._separator()
        lacks_separator = False
        if self.at_end() and self.line.strip(", \n"):
            raise _missing_name_error(parsing.quoted(self.line.strip()))
        while not self.at_end():
            self._opponent()
            if lacks_separator and not self._draft.numbers:
                raise ValueError(
                    f"{self._quoted_so_far()} could be another opponent, or more about"
                    f" {entries[-1]['name']}. Put a comma before it, or move it next to the name."
                )
            entries.append(self._draft.entry())
            lacks_separator = not self._separator()
        return entries

    def _quoted_so_far(self) -> str:
        """Return the text of the current opponent up to the cursor, quoted for a message."""
        return parsing.quoted(self.since(self._draft.start))

    def _separator(self) -> bool:
        """Move to the next opponent, and return whether a separator came before it."""
        has_separator = False
        while True:
            # A plus with a space after it means "and", as in "2 guards + 3 dogs".
            is_sign = self.peek(1).joined or (has_separator and self.peek().text == "-")
            if is_sign and self.at_signed_number():
                break
            if self.take("-", ":", "=", *_SEPARATORS):
                has_separator = True
            elif not self.take(*BRACKETS):
                break
        return has_separator

    def _opponent(self) -> None:
        """Read one opponent, such as "3 guards +1", into `self._draft`."""
        draft = self._draft = FoeDraft(self.place)
        self._add_numbers(self.attempt(self._count_before_the_name))
        if self.at_signed_number():
            self._add_numbers(self._modifier())
            self._add_numbers(self.attempt(self._count_before_the_name))
        self._name()
        if not draft.name:
            self.place = max(self.place, draft.start + 1)
            raise _missing_name_error(self._quoted_so_far())
        draft.after_name = self.place
        while self.attempt(self._detail):
            pass

    def _add_numbers(self, numbers: dict[str, int]) -> None:
        """Store numbers, such as {"count": 3}, on the opponent that is being parsed.

        Raise `ValueError` if the text gives that opponent's count, wounds or modifier twice.
        """
        known = self._draft.numbers
        for key, value in numbers.items():
            if key == "count" and key in known:
                raise ValueError(
                    f"{self._quoted_so_far()} says how many twice. Keep one number, or put the name"
                    " in quotation marks."
                )
            if key == "wounds" and key in known:
                raise ValueError(f"{self._quoted_so_far()} gives wounds twice. Keep one number.")
            if key in known or (key == "both" and ("attack" in known or "defence" in known)):
                raise ValueError(
                    f"{self._quoted_so_far()} has two modifiers. For an attack and a defence, write"
                    " “+2/+1”."
                )
            known[key] = value

    # Counts

    def _number(self) -> int | None:
        """Read a number such as "3", "three" or "twenty-five", or return None if there is none."""
        value = self.peek().whole_number()
        if value is None:
            return None
        self.place += 1
        units = self.peek(1 if self.peek().text == "-" else 0)
        if self.peek(-1).text == "twenty" and units.kind == "word" and units.whole_number():
            self.take("-")
            return value + (self._number() or 0)
        return value

    def _count_before_the_name(self) -> dict[str, int]:
        """Read how many opponents there are from words such as "3", "3x", "a" or "a pair of".

        Return a dict such as {"count": 3}, or {} if no count comes next.
        """
        if self.peek().text == "half" and self.peek(2).text == "dozen":
            self.place += 3
            return {"count": 6}
        has_article = self._skip_article()
        start = self.place
        word = self.peek().text
        if word in _VAGUE and self.peek(1).kind == "word":
            self.place += 2
            raise ValueError(
                f"{self._quoted_so_far()} does not say how many. Write a number, such as 3."
            )
        if word in _GROUP_SIZES and self.peek(1).kind == "word":
            self.place += 1
            self.take("of")
            return {"count": _GROUP_SIZES[word]}
        if word in _GROUPS and self.peek(1).text == "of":
            self.place += 2
        self.take("×")
        self._refuse_a_range_or_dice()
        count = self._number()
        if count is not None and self._number_was_a_count():
            return {"count": count * 12 if self.take("dozen") else count}
        self.place = start
        return {"count": 1} if has_article else {}

    def _refuse_a_range_or_dice(self) -> None:
        """Raise `ValueError` if the number of opponents is typed as "2-3", "2 or 3" or "1d6".

        "2 -3 guards" is allowed, because it is a count and then a modifier.
        """
        start = self.place
        link = self.peek(1)
        after = self.peek(3)
        low = self.peek().whole_number()
        high = self.peek(2).whole_number()
        is_in_a_name = after.joined and after.kind == "word"  # "1-2B droid"
        if low is None or high is None or is_in_a_name:
            return
        is_dash = link.text == "-" and link.joined == self.peek(2).joined
        if link.text == "d" and link.joined:
            cause = "is a roll of dice. Roll it, and write how many there are"
        elif low < high and (is_dash or link.text in ("to", "or")):
            cause = f"is a range. Write one number for how many, such as {high}"
        else:
            return
        self.place += 3
        typed = parsing.quoted(self.since(start))
        raise ValueError(f"{typed} {cause}, or put the name in quotation marks.")

    def _skip_article(self) -> bool:
        """Skip "a", "an" or "their" before a name, and return whether there was one.

        In "the 3 guards" or "their 3 guards", skip the first word but return False. Leave any other
        "the", which may be part of a name such as "The Boss".
        """
        following = self.peek(1)
        if following.joined or (following.kind == "mark" and not self._is_modifier_then_name(1)):
            return False
        if self.peek().text in ("the", "their") and following.whole_number():
            self.place += 1
            return False
        return following.kind != "end" and self.take("a", "an", "their")

    def _is_modifier_then_name(self, ahead: int) -> bool:
        return self.at_signed_number(ahead) and self.peek(ahead + 2).kind == "word"

    def _number_was_a_count(self) -> bool:
        """Whether the number just read says how many opponents there are.

        It could instead be part of a name, as in "3rd Guard", "8-Ball" and "One Eye".
        """
        number = self.peek(-1)
        following = self.peek()
        if number.text.startswith("00"):
            return False
        if self.take("×") or self.peek(-2).text == "×":
            return True
        if following.joined and following.text not in CLOSING_BRACKETS:
            return following.kind == "word" and len(following.text) > len("3rd")
        if following.text == "of":
            return self.peek(1).text == "the" and self.skip(("of", "the"))
        if number.text == "one" and self.written(following) != following.text:
            return False
        self.skip(CLOSING_BRACKETS)
        if not self.at_signed_number():
            self.take("-")
        return number.kind == "number" or following.kind != "end"

    def _count_after_the_name(self) -> dict[str, int]:
        """Read a count that follows a name, such as "x3" or "(3)", as {"count": 3}, or else {}.

        A bare number is a count only after a plural: in "Guards 3", but not in "Guard 3".
        """
        before = self.peek(-1).text
        has_times = self.take("×")
        is_set_apart = before in OPENING_BRACKETS or before in (":", "=", ",")
        if not has_times and (is_set_apart or plurals.is_plural(self._draft.name)):
            self._refuse_a_range_or_dice()
        if self.peek().kind == "number" and self.peek().whole_number() is None and has_times:
            raise ValueError(f"How many must be a whole number, not {self.peek().text}.")
        count = self._number()
        if count is None:
            return {}
        if has_times:
            return {"count": count}
        self.take("×")
        if self._at_a_name():
            return {}
        is_certain = self.peek(-1).text == "×" or before in OPENING_BRACKETS
        if is_certain or plurals.is_plural(self._draft.name):
            return {"count": count}
        if before in (":", "=", ","):
            raise self._count_or_modifier_error(count, "+")
        return {}

    def _count_or_modifier_error(self, number: int, sign: str) -> ValueError:
        """Return the error for a number that could be either a count or a modifier."""
        return ValueError(
            f"In {self._quoted_so_far()}, the {number} could be how many or a modifier. Write"
            f" “x{number}” or “{sign}{number}”."
        )

    # Wounds

    def _wounds(self) -> dict[str, int]:
        """Read "3 wounds" or "3 wound boxes", and return {"wounds": 3}.

        Return {} if something else comes next, or if the parser was made with `has_wounds=False`.
        """
        is_negative = self.peek().text == "-" and self.peek(1).joined and self.at_signed_number()
        if self._has_wounds and is_negative and self.peek(2).text in _WOUND_WORDS:
            raise ValueError("Wounds count the marked boxes, so write them with no minus sign.")
        if not self._has_wounds or self.peek(1).text not in _WOUND_WORDS:
            return {}
        boxes = self.peek().whole_number()
        if boxes is None:
            return {}
        self.place += 1
        self.skip(_WOUND_WORDS)
        return {"wounds": boxes}

    # Modifiers

    def _role(self) -> str:
        """Read the next word if it means "attack" or "defence", and return that meaning.

        For example, "atk" gives "attack". Any other word is left unread, and gives "".
        """
        role = ROLE_WORDS.get(self.peek().text, "")
        if role:
            self.place += 1
        return role

    def _roles(self) -> list[str]:
        """Read which rolls a modifier is for, so that "to defence" gives ["defence"].

        "attack and defence" gives both words, and anything unrecognised gives [].
        """
        self.take("to", "on", "for", "in")
        first = self._role()
        if not first:
            return []
        return [first] + self.attempt(lambda: self._other_role(first))

    def _other_role(self, first: str) -> list[str]:
        """Read a second kind of roll for a modifier, as at the end of "+1 attack and defence".

        In that example, `first` is "attack" and the result is ["defence"].

        Return [] if the next words belong to something else. For example, "and defence +1" starts a
        new modifier, and "and defence drones" starts a new opponent.
        """
        if not self.take("and", "&", "/") or self._at_a_name():
            return []
        role = self._role()
        return [role] if role not in ("", first) and not self.at_signed_number() else []

    def _second_amount(self) -> list[int]:
        """Read the "/+1" of "+2/+1" as [1]. Return [] for anything else, such as "/ 3 dogs"."""
        if not self.take("/"):
            return []
        is_signed = self.at_signed_number()
        amount = self.amount()
        if amount is None or (not is_signed and self._at_a_name()):
            return []
        return [amount]

    def _modifier(self) -> dict[str, int]:
        """Read a modifier, so that "+2" gives {"both": 2} and "attack +2" gives {"attack": 2}."""
        role = self._role()
        if role:
            self.skip((":", "=", "."))
            amount = self.amount()
            return {} if amount is None else {role: amount}
        is_signed = self.at_signed_number()
        amount = self.amount()
        if amount is None:
            return {}
        second = self.attempt(self._second_amount)
        roles = self.attempt(self._roles)
        if second:
            return dict(zip(roles if len(roles) == 2 else ["attack", "defence"], [amount] + second))
        if not is_signed and (self._at_a_name() or not (roles or amount == 0)):
            return {}
        return dict.fromkeys(roles or ["both"], amount)

    # Names

    def _at_a_name(self) -> bool:
        """Whether the next token starts a name, and is not a keyword or a modifier."""
        token = self.peek()
        following = self.peek(1)
        if token.text == "-" and token.joined:  # inside a word such as "Two-Face"
            return following.joined and following.kind == "word"
        if token.kind != "word":
            return self.sees(self.quoted_name)
        if token.text in ROLE_WORDS:  # as in "attack dogs"
            return following.kind == "word" and following.text not in _KEYWORDS
        if token.text in _KEYWORDS:
            return following.text == "-" and following.joined and self.peek(2).kind == "word"
        return not self.at_signed_number()

    def _name(self) -> None:
        """Read the opponent's name, and store it in `self._draft`."""
        draft = self._draft
        start = self.place
        draft.name = self.quoted_name()
        draft.is_quoted = bool(draft.name) and not self._name_goes_on()
        if draft.is_quoted:
            return
        if not draft.name:
            if self.at_end() or self.peek().text in _ENDS_A_NAME:
                return
            self.take_word()
        draft.name = self.since(start)
        while self._name_goes_on():
            self.take_word()
            draft.name = self.since(start)

    def _name_goes_on(self) -> bool:
        """Whether the next token is still part of the name that is being read."""
        before = self.peek(-1)
        token = self.peek()
        after = self.peek(1)
        if token.kind == "number" and before.text in SERIES:
            return True
        if self.at_end() or self.sees(self._numbers_after_the_name):
            return False
        if token.text in ("and", "&"):
            return self._and_is_in_the_name()
        if token.text == ".":
            is_initial = len(before.text) == 1 and "A" <= self.written(before) <= "Z"
            return (is_initial or before.text in _TITLES) and after.kind in ("word", "number")
        if token.text in ("-", ":"):
            return after.kind == "word" and not plurals.is_plural(self._draft.name)
        if token.whole_number() is not None:
            return not self._at_the_next_count()
        return token.text not in _ENDS_A_NAME and token.text != "each"

    def _and_is_in_the_name(self) -> bool:
        """Return whether the next word, "and", is part of a name, as in "search and rescue".

        Otherwise it separates two opponents, as in "2 guards and a dog".
        """
        if f"{self.peek(-1).text}+{self.peek(1).text}" in _SET_PHRASES:
            return True
        # A name that has a count goes on until its plural, as in "2 find and fetch bots".
        if self._draft.numbers.get("count", 1) == 1 or plurals.is_plural(self._draft.name):
            return False
        second = self.peek(1)
        noun = self.peek(2)
        return (
            second.kind == noun.kind == "word"
            and second.whole_number() is None
            and plurals.is_plural(noun.text)
        )

    def _at_the_next_count(self) -> bool:
        """Whether this number starts another opponent, as in "2 guards 3 dogs"."""
        following = self.peek(1)
        if following.text == "×":
            return True
        if following.kind != "word" or following.joined:
            return False
        if not (plurals.is_plural(following.text) or plurals.is_plural(self._draft.name)):
            return False
        if self.peek(-1).text in ("with", "of"):
            self.place += 2
            raise ValueError(
                f"{self._quoted_so_far()} could be one opponent or several. Put a comma between"
                " them, or put one name in quotation marks."
            )
        return True

    # What follows the name

    def _detail(self) -> bool:
        """Read one count, modifier or note that follows a name. Return whether any was found."""
        numbers = self.attempt(self._numbers_after_the_name)
        self._add_numbers(numbers)
        return (
            bool(numbers)
            or self.attempt(self._skip_word_for_each)
            or self.attempt(self._note_in_brackets)
        )

    def _numbers_after_the_name(self) -> dict[str, int]:
        """Read a count or a modifier after an opponent's name, so that "x3" gives {"count": 3}.

        Return {} if there is none, or if the number starts the next opponent, as in ", 3 dogs".
        """
        has_separator = False
        while True:
            sign = self.peek()
            is_spaced = not self.peek(1).joined
            numbers = (
                self._wounds()
                or self.attempt(self._modifier)
                or self.attempt(self._count_after_the_name)
            )
            if numbers:
                break
            if self.take(*_SEPARATORS):
                has_separator = True
            elif not self.take(*(_BEFORE_A_DETAIL + _EACH)):
                return {}
        known = self._draft.numbers
        if self._at_a_name():
            means_and = is_spaced and sign.text in ("+", "plus", "-")  # "2 guards + 1 captain"
            if has_separator or means_and or ("count" in numbers and "count" in known):
                return {}
        is_dash = is_spaced and sign.text == "-" and "both" in numbers and not has_separator
        if is_dash and not known and plurals.is_plural(self._draft.name):
            raise self._count_or_modifier_error(-numbers["both"], "−")  # "Guards - 3"
        return numbers

    def _skip_word_for_each(self) -> bool:
        """Skip a filler word, such as "each" in "+1 each", and return whether there was one."""
        self.skip(BRACKETS + (",",))
        # A word that comes before a name, as in "all guards", is not filler.
        return self.take(*_EACH) and not self._at_a_name()

    def _note_in_brackets(self) -> bool:
        """Read a note in brackets after an opponent's name, and return whether there was one.

        In "Guard (armed, +1)", the note is "armed". The opponent is then named "Guard (armed)".
        """
        self.skip(BRACKETS + (",", ";"))
        since_the_name = self.tokens[self._draft.after_name : self.place]
        brackets = [token.text for token in since_the_name if token.text in BRACKETS]
        if not brackets or brackets[-1] in CLOSING_BRACKETS:
            return False
        start = self.place
        while not self.at_end() and self.peek().text not in BRACKETS + (",", ";", "\n", "×"):
            if self.at_signed_number():
                break
            self.take_word()
        if self.place > start:
            self._draft.notes.append(self.since(start))
        return self.place > start
