"""Parses a typed list of gear or other modifiers, such as "Rifle +1 to attack, Flu -1".

Each item has a name and one or more amounts. An amount may say which kinds of roll it applies to.
All of these are accepted:

    Rifle +1
    +1 Rifle (attack)
    Shield defence +2
    Rifle +1 to attack and defence
    Sword +2/+1                       (+2 to attack and +1 to defence)

Where a name could end in several places, the shortest name that leaves a valid item is used. So
"Rifle attack +1" is named "Rifle", but "Sneak attack +1 to Physical" is named "Sneak attack". A
name in quotation marks is taken exactly as it is written.
"""

from jteam import parsing, words
from jteam.house_rule_modifiers import Bonus
from jteam.play.typed_lines.parse_affected_rolls import (
    EVERY_ROLL,
    FILLERS,
    JOINERS,
    PREPOSITIONS,
    ROLES,
    KindReader,
)
from jteam.typed_list_parser_base import BRACKETS
from jteam.typing_compat import Sequence

_BREAKS = (";", "\n", "|")
_SEPARATORS = _BREAKS + (",", ".", "!", "•")
_PUNCTUATION = BRACKETS + (":", "=")
_VERBS = ("gives", "grants", "adds")
_AFTER_AN_AMOUNT = ("bonus", "penalty", "modifier")


class _Effect:
    """One bonus or penalty in a typed line, such as "+1 to attack" or "+2/+1"."""

    def __init__(self, amounts: list[int], kinds: list[str]) -> None:
        self.amounts = amounts
        self.kinds = kinds


def read(line: str, stats: Sequence[str], moves: Sequence[str]) -> list[Bonus]:
    """Parse a typed list of gear or other named modifiers.

    "Rifle +1 to attack" gives [{"name": "Rifle", "amount": 1, "to": "attack"}]. The value of "to"
    is the name of one of the `stats` or `moves`, or "" for a modifier that applies to every roll.
    """
    return _ModifierReader(line, stats, moves).bonuses()


class _ModifierReader(KindReader):
    """The parser for one line of named modifiers. The module's docstring gives its grammar."""

    def __init__(self, line: str, stats: Sequence[str], moves: Sequence[str]) -> None:
        super().__init__(line, list(stats) + list(moves))
        self._stats = stats
        self._items_start_with_amounts = False

    def bonuses(self) -> list[Bonus]:
        """Parse the whole line, and return its modifiers. Raise `ValueError` if it has none."""
        modifiers: list[Bonus] = []
        self._skip_to_the_next_item()
        self._items_start_with_amounts = self.at_signed_number()
        while not (modifiers and self.at_end()):
            name, effects = self._amount_first() if self.at_signed_number() else self._name_first()
            modifiers += self._as_modifiers(name, effects)
            self._skip_to_the_next_item()
        return modifiers

    def _skip_to_the_next_item(self) -> None:
        while not (self.at_signed_number() or self._at_a_calibre()):
            if not self.take("-", "*", *(_SEPARATORS + JOINERS + _PUNCTUATION)):
                return

    def _at_a_calibre(self) -> bool:
        """Whether the next token is a full stop that starts a name, as in ".45 pistol"."""
        stop = self.peek()
        number = self.peek(1)
        return stop.text == "." and not stop.joined and number.kind == "number" and number.joined

    # Items

    def _name_first(self) -> tuple[str, list[_Effect]]:
        """Read an item that starts with its name, as "Rifle +1" does."""
        start = self.place
        name = ""
        alone = self.attempt(self._unnamed_stat_modifier)
        if alone:
            return words.capital(alone[0].kinds[0]), alone
        while not self._at_the_end_of_a_name():
            name = self._more_of_the_name(start)
            effects = self.attempt(self._effects_to_the_end_of_the_item)
            if effects:
                return name, effects
        if name and self.attempt(self._effects):
            raise self._unknown_kind_error()
        lacking = f"{parsing.quoted(name)} has no amount. " if name else ""
        raise ValueError(f"{lacking}Write a name and then a plus or a minus, such as “Rifle +1”.")

    def _at_the_end_of_a_name(self) -> bool:
        is_inside_a_word = self.peek().text == ";" and self.peek(1).joined
        is_break = self.peek().text in _BREAKS and not is_inside_a_word
        return is_break or self.at_end() or self.at_signed_number()

    def _more_of_the_name(self, start: int) -> str:
        """Move past one more word of a modifier's name, and return the name as read so far."""
        quoted = self.quoted_name() if self.place == start else ""
        if quoted:
            return quoted
        self.take_word()
        name = self.since(start)
        # The bracket that closes "Rifle (heavy, +1)" comes after the amount.
        return name + ")" if name.count("(") > name.count(")") else name

    def _unnamed_stat_modifier(self) -> list[_Effect]:
        """Read a modifier that is just a stat and an amount, such as "Defence +2".

        Return its bonuses and penalties, or [] if the text is not in that form.
        """
        kinds = self.attempt(self.exact_kind)
        # "Tough +1" applies only to Tough rolls, because Tough is a stat. A move's name does not
        # count, so "Dying -1" applies to every roll.
        if len(kinds) != 1 or kinds[0] not in self._stats:
            return []
        self.skip(_PUNCTUATION)
        amounts = self._amounts()
        if len(amounts) != 1 or self.sees(self._kinds_after_an_amount):
            return []
        effects = [_Effect(amounts, kinds)] + self._more_effects()
        return effects if self._at_the_end_of_an_item() else []

    def _amount_first(self) -> tuple[str, list[_Effect]]:
        """Read an item that starts with its amount, as "+1 Rifle" does."""
        first = _Effect(self._amounts(), [])
        first.kinds = self.attempt(self._kinds_before_a_name)
        effects = [first] + self._more_effects()
        self.skip(_PUNCTUATION + (",", "-", "from", "with", "for"))
        start = self.place
        while not (self.at_end() or self.at_signed_number() or self.peek().text in _SEPARATORS):
            name = self._more_of_the_name(start)
            after_the_name = self.place
            kinds = [] if first.kinds else self.attempt(self._kinds_after_a_name)
            more = self._more_effects()
            if self._at_the_end_of_an_item():
                first.kinds += kinds
                return name, effects + more
            self.place = after_the_name
            if self.peek().text in ("to", "on"):
                raise self._unknown_kind_error()
        if self.place == start and first.kinds and first.kinds[0]:
            return words.capital(first.kinds[0]), effects
        raise ValueError("Give the modifier a name, such as “Rifle +1”.")

    def _kinds_before_a_name(self) -> list[str]:
        """Read any kinds of roll that are typed between an item's amount and its name.

        For example, "+1 to Cool from shades" gives ["Cool"], and "+1 attack rifle" gives
        ["attack"].
        """
        has_preposition = self.peek().text in PREPOSITIONS
        kinds = self._kinds(loose=True)
        stands_apart = self.peek().kind != "word" or self.peek().text in ("from", "with", "for")
        are_roles = all(kind in ROLES for kind in kinds)
        # Otherwise the word is part of the name, as the stat Space is in "+1 Space suit".
        return kinds if has_preposition or stands_apart or are_roles else []

    def _at_the_end_of_an_item(self) -> bool:
        """Whether the current modifier ends here, as "Rifle +1" does in "Rifle +1, Vest +2"."""
        start = self.place
        self.skip(_PUNCTUATION)
        has_separator = self.skip(_SEPARATORS + JOINERS)
        self.skip(_PUNCTUATION)
        # The "-1 damage" of "Rifle +1, -1 damage" is not an item called "damage".
        may_start = (
            self._items_start_with_amounts
            or self.peek(-1).text in _BREAKS
            or not self.at_signed_number()
        )
        is_end = self.at_end() or (has_separator and may_start and self._amount_is_still_to_come())
        self.place = start
        return is_end

    def _unknown_kind_error(self) -> ValueError:
        """Return the error for a modifier that names no known roll, as "Rifle +1 to damage" does.

        The message lists the kinds of roll that can be used.
        """
        self.skip(_SEPARATORS + JOINERS + _PUNCTUATION)
        self._amounts()
        self.skip(FILLERS)
        start = self.place
        while not (self.at_end() or self.peek().text in _SEPARATORS + BRACKETS):
            if self.at_signed_number():
                break
            self.place += 1
        unknown = self.since(start)
        known = parsing.listed(self.known)
        if not unknown:
            return ValueError(f"Say which kind of roll it is for: {known}.")
        return ValueError(
            f"{parsing.quoted(unknown)} is not a kind of roll. Use {known}, or name none to count"
            " for every roll."
        )

    def _as_modifiers(self, name: str, effects: list[_Effect]) -> list[Bonus]:
        """Return a `Bonus` for each kind of roll that the item called `name` affects.

        For example, "Sword +2/-1" gives one `Bonus` of +2 to attack, and another of -1 to defence.
        """
        amounts: list[tuple[str, int]] = []
        for effect in effects:
            first = words.signed(effect.amounts[0])
            if len(effect.amounts) == 2:
                kinds = effect.kinds or [role for role in ROLES if role in self.known]
                if len(kinds) != 2:
                    raise self._missing_kind_error(
                        f"{first}/{words.signed(effect.amounts[1])}", first
                    )
                amounts += zip(kinds, effect.amounts)
            elif not effect.kinds and len(effects) > 1:
                raise self._missing_kind_error(first, first)
            else:
                amounts += [(kind, effect.amounts[0]) for kind in effect.kinds or [EVERY_ROLL]]
        kinds = [kind for kind, _ in amounts]
        for kind in kinds:
            if kinds.count(kind) > 1:
                raise ValueError(f"{name} has two amounts for {kind or 'every roll'}. Keep one.")
        return [{"name": name, "amount": amount, "to": kind} for kind, amount in amounts]

    def _missing_kind_error(self, typed: str, amount: str) -> ValueError:
        """Return an error that asks the user which roll a bonus or penalty applies to.

        `typed` is the text that names no roll, such as "+2/+1". `amount` is its first number, which
        the message uses in an example.
        """
        return ValueError(
            f"With more than one amount, say what each is for. For the {typed}, write"
            f" “{amount} to {self.known[0]}” or “{amount} to every roll”, for example."
        )

    # Effects

    def _effects_to_the_end_of_the_item(self) -> list[_Effect]:
        effects = self._effects()
        return effects if effects and self._at_the_end_of_an_item() else []

    def _effects(self) -> list[_Effect]:
        """Read the bonuses and penalties after a name, such as "+2 to attack, -1 to defence"."""
        first = self._effect(follows_the_name=True)
        return [first] + self._more_effects() if first else []

    def _more_effects(self) -> list[_Effect]:
        effects: list[_Effect] = []
        while True:
            effect = self.attempt(self._further_effect)
            if effect is None:
                return effects
            effects.append(effect)

    def _further_effect(self) -> _Effect | None:
        """Read an item's next effect, such as the second half of "Axe +2 but -1 to defence"."""
        self._skip_filler(JOINERS + _SEPARATORS + _PUNCTUATION + ("but",))
        effect = self._effect(follows_the_name=False)
        if effect and not effect.kinds and (self.peek().kind == "word" or self._at_a_quote()):
            return None  # it is the "+2 Vest" of "+1 Rifle, +2 Vest"
        return effect

    def _at_a_quote(self) -> bool:
        return self.sees(self.quoted_name)

    def _skip_filler(self, texts: tuple[str, ...]) -> bool:
        """Skip any tokens that are in `texts`, stopping at a signed number such as "-1".

        Return whether anything was skipped.
        """
        start = self.place
        while not self.at_signed_number() and self.take(*texts):
            pass
        return self.place > start

    def _effect(self, follows_the_name: bool) -> _Effect | None:
        """Read one effect, such as "+1 to attack" or "defence +2"."""
        between = (",", ".", "-", "\n") + _PUNCTUATION
        stands_apart = self._skip_filler(between + _VERBS)
        loose = stands_apart or self.peek().text in PREPOSITIONS or not follows_the_name
        kinds = self.attempt(lambda: self._kinds(loose))
        # The comma of "Heart attack, -2" ends the name.
        self._skip_filler(between if loose else _PUNCTUATION)
        amounts = self._amounts()
        if not amounts:
            return None
        return _Effect(amounts, kinds or self.attempt(self._kinds_after_an_amount))

    def _amounts(self) -> list[int]:
        """Read "+2" as [2], or "+2/+1" as [2, 1]. Return [] if no signed number comes next."""
        first = self.signed_number()
        if first is None:
            return []
        amounts = [first] + self.attempt(self._second_amount)
        self.skip(_AFTER_AN_AMOUNT)
        return amounts

    def _second_amount(self) -> list[int]:
        if not self.take("/"):
            return []
        amount = self.amount()
        return [] if amount is None else [amount]

    # Kinds of roll

    def _kinds_after_an_amount(self) -> list[str]:
        stands_apart = self._skip_filler(_PUNCTUATION + (",", "-"))
        if stands_apart and self._at_the_next_effect_or_item():
            return []
        return self._kinds(loose=True, follows_an_amount=True)

    def _kinds_after_a_name(self) -> list[str]:
        stands_apart = self.skip(_PUNCTUATION + (",", "-"))
        if self._at_the_next_effect_or_item():
            return []
        return self._kinds(loose=stands_apart or self.peek().text in PREPOSITIONS)

    def _at_the_next_effect_or_item(self) -> bool:
        """Whether the next words start a new modifier, instead of continuing the previous one.

        In "Axe +2, defence -1" and "Axe +2, attack dog +1", a new modifier starts after the comma.
        In "Axe +2, attack", the last word only says which roll gets the +2.
        """
        start = self.place
        self.kind(loose=True)
        starts_a_name = (
            self.peek().kind == "word"
            and self.peek().text not in JOINERS
            and not self.sees(lambda: self.kind(loose=True))
        )
        self.skip(_PUNCTUATION)
        has_amount = bool(self._amounts()) and not self.sees(lambda: self.kind(loose=True))
        self.place = start
        return has_amount or (starts_a_name and self._amount_is_still_to_come())

    def _amount_is_still_to_come(self) -> bool:
        return any(map(self.at_signed_number, range(len(self.tokens) - self.place)))

    def _kinds(self, loose: bool, follows_an_amount: bool = False) -> list[str]:
        """Read which rolls a modifier is for, so "attack and checks" gives ["attack", "checks"]."""
        kinds = self.attempt(lambda: self.kind(loose))
        while kinds:
            end = self.place
            is_joined = self._skip_filler(JOINERS + (",", "+"))
            has_comma = "," in self.since(end)
            if (follows_an_amount or has_comma) and self._at_the_next_effect_or_item():
                more = []
            else:
                more = self.attempt(lambda: self.kind(loose))
            if not more:
                self.place = end
                break
            if not is_joined and set(kinds + more) != set(ROLES) and more != kinds:
                raise ValueError(
                    f"A modifier cannot be limited to rolls that are both {kinds[-1] or 'any'} and"
                    f" {more[0] or 'any'}. Name only one of the two, or put “and” between them to"
                    " make the modifier count for each."
                )
            kinds = kinds + [kind for kind in more if kind not in kinds]
        return kinds
