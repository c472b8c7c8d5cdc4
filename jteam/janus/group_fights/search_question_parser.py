"""Parses a search about a group fight, such as "4 players at +1 vs 3 raptors".

A query has two sides, with a word such as "vs" between them. A side can be a list of fighters ("3
raptors"), a count with no name ("4 at +1") or the saved party ("our party"). The query may end by
saying when the opponents give up, as in "who flee at -2". Words such as "what are the odds" are
ignored at either end of a side.

A wrong answer is worse than no answer, so a query is accepted only if it is clearly about a group.
The query must also either show how strong the opponents are, or ask whether the fight is fair.
"""

from jteam import line_tokenizer
from jteam.book.calculator_form import Form
from jteam.janus import example_fight, ready_made_characters, ready_made_opponents
from jteam.janus.fighter_lists import foes_to_text, parse_foes
from jteam.janus.fighter_lists.foe_entry import FoeEntry
from jteam.janus.modifiers import modifier
from jteam.janus.stats import KNIFE_FIGHT
from jteam.line_tokenizer import Token, lower, word_set

_VERSUS = word_set("v vs versus against beat")
_ABOUT_FAIRNESS = word_set("fair balanced encounter")
_ASKING = _ABOUT_FAIRNESS | word_set(
    ", . : ? ! a an are battle can chance chances combat could do does fight for how if in is it"
    " likely my odds of our that the they this to what what's whats what’s who will win winning"
    " wins would"
)
_GIVING_UP = word_set("flee flees fleeing give gives giving up run runs away surrender surrenders")
_THE_PARTY = word_set("party players pcs team us we")
_BESIDE_A_COUNT = word_set("at each of them us x")
_PLAYERS = word_set("player pc character hero adventurer")
_OTHER_PEOPLE = word_set("bandit boss enemy fighter foe guard monster npc opponent thug villain")


def _without_asking_words(tokens: list[Token]) -> list[Token]:
    """Strip words such as "what are the odds" from the start and the end of `tokens`."""
    kept = [place for place, token in enumerate(tokens) if token.text not in _ASKING]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def _without_giving_up(tokens: list[Token]) -> tuple[list[Token], str]:
    """Split an ending such as "who flee at -2" off the opponents' part of a search query.

    Return (the tokens before that ending, the wound penalty at which the opponents give up). The
    penalty is text such as "-2", and is "0" if there is no such ending.
    """
    texts = [token.text for token in tokens]
    if len(texts) < 5 or texts[-3:-1] != ["at", "-"] or texts[-4] not in _GIVING_UP:
        return tokens, "0"
    end = len(tokens) - 3
    while end and texts[end - 1] in _GIVING_UP:
        end -= 1
    return _without_asking_words(tokens[:end]), "-" + texts[-1]


class _Side:
    """One of the two groups of fighters in a search such as "4 at +1 vs 3 raptors".

    `tokens` is this group's part of `query`. If that part gives no name, as in "4 at +1", the
    fighters are called `noun`, such as "Player".
    """

    def __init__(self, query: str, tokens: list[Token], noun: str) -> None:
        self._query = query
        self._tokens = tokens
        texts = [token.text for token in tokens]
        words = {each.text for each in tokens if each.kind == "word" and not each.whole_number()}
        self.is_whole_party = len(texts) == 1 and texts[0] in _THE_PARTY
        self.is_nameless = words <= _BESIDE_A_COUNT
        self.is_bare = self.is_nameless and not words
        """Whether it has only numbers, as a roll of dice might."""

        line = query[tokens[0].start : tokens[-1].end]
        if self.is_nameless and not self.is_whole_party:
            noun = "Player" if "us" in words else noun
            numbers = " ".join([text for text in texts if text not in _BESIDE_A_COUNT])
            line = f"{noun} x{numbers}" if tokens[0].whole_number() else f"{noun} {numbers}"
        self.entries = [] if self.is_whole_party else parse_foes.read_with_wounds("A side", line)

    def called(self, noun: str) -> "_Side":
        """Return a copy of this side whose unnamed fighters are called `noun`, such as "Player"."""
        return _Side(self._query, self._tokens, noun)

    def has_a_modifier(self) -> bool:
        return any(map(_has_a_modifier, self.entries))


def _has_a_modifier(entry: FoeEntry) -> bool:
    return entry["attack"] is not None or entry["defence"] is not None


def _with_modifiers(entry: FoeEntry, attack: int, defence: int) -> FoeEntry:
    """Return a copy of `entry`, with `attack` and `defence` as defaults for its modifiers."""
    filled = entry.copy()
    filled["attack"] = attack if entry["attack"] is None else entry["attack"]
    filled["defence"] = defence if entry["defence"] is None else entry["defence"]
    return filled


class _Names:
    """Looks up the modifiers of the saved and ready-made fighters whom a search query names."""

    def __init__(self, form: Form, rule_words: set[str]) -> None:
        self._rulings = form.context.rulings
        self._rule_words = rule_words - _PLAYERS - _OTHER_PEOPLE
        self._add_on = form.add_on
        self._stats = {lower(person.name): person.stats for person in ready_made_characters.PEOPLE}
        self._stats |= {"thrudd": example_fight.THRUDD, "pee-wee": example_fight.PEE_WEE}

    def are_players(self, side: _Side) -> bool:
        names = [lower(entry["name"]) for entry in side.entries]
        return all(
            name in _PLAYERS or name in self._stats or self._add_on.fighter_as_text(name)
            for name in names
        )

    def are_opponents(self, side: _Side) -> bool:
        names = [lower(entry["name"]) for entry in side.entries]
        is_ready_made = [
            name in ready_made_opponents.BY_NAME and not self._add_on.fighter_as_text(name)
            for name in names
        ]
        return bool(names) and all(is_ready_made)

    def known(self, entry: FoeEntry) -> FoeEntry | None:
        """Look up a saved or ready-made fighter by name, to fill in `entry`'s modifiers.

        Modifiers typed in the query are kept. Return None if the name is unknown, or belongs to a
        saved character who cannot fight.
        """
        name = lower(entry["name"])
        saved = self._add_on.fighter_as_text(name)
        if saved is not None:
            if not saved:
                return None
            (sheet,) = parse_foes.read_with_wounds("A sheet", saved)
            return sheet | _with_modifiers(entry, sheet["attack"] or 0, sheet["defence"] or 0)
        if name in self._stats:
            total = modifier(self._stats[name], KNIFE_FIGHT, rulings=self._rulings).total
            return _with_modifiers(entry, total, total)
        kind = ready_made_opponents.BY_NAME.get(name)
        return _with_modifiers(entry, kind.attack, kind.defence) if kind else None

    def _could_be_a_fighter(self, entry: FoeEntry) -> bool:
        """Guess whether an unfamiliar name in a search means a fighter.

        It must end in a word for a person ("guard"), or have a count ("3 blobs") or a modifier
        ("blob +1"). A name that contains a word from the rules is never a fighter.
        """
        words = [token.text for token in line_tokenizer.split(entry["name"])]
        if not self._rule_words.isdisjoint(words):
            return False
        is_a_person = words[-1] in _PLAYERS or words[-1] in _OTHER_PEOPLE
        return is_a_person or entry["count"] > 1 or _has_a_modifier(entry)

    def line_for(self, side: _Side) -> str:
        """Return one side's fighters as text for the calculator, such as "Guard x2 +1".

        A fighter with no modifier in the query uses their saved or ready-made modifier, or 0 if
        their name is unknown. Return "" if the side does not look like a list of fighters.
        """
        if side.is_whole_party:
            return self._add_on.party_as_text()
        entries = []
        for entry in side.entries:
            known = self.known(entry)
            if not (known or self._could_be_a_fighter(entry)):
                return ""
            entries.append(known or _with_modifiers(entry, 0, 0))
        return foes_to_text.write(entries)


def _is_about_a_group(party: _Side, opponents: _Side) -> bool:
    if party.is_whole_party or opponents.is_whole_party:
        return not opponents.is_whole_party
    return sum([entry["count"] for entry in party.entries + opponents.entries]) > 2


def read(query: str, form: Form, rule_words: set[str]) -> dict[str, str] | None:
    """Parse a search such as "4 at +1 vs 3 raptors" into text for a calculator's fields.

    The fields are "party", "opponents" and "gives_up". Return None if the search is not clearly
    about a group fight. `rule_words` holds words from the game's rules, which must not be mistaken
    for fighters' names.
    """
    tokens = line_tokenizer.split(query)
    places = [place for place, token in enumerate(tokens) if token.text in _VERSUS]
    if len(places) != 1:
        return None
    before = _without_asking_words(tokens[: places[0]])
    after, gives_up = _without_giving_up(_without_asking_words(tokens[places[0] + 1 :]))
    if not (before and after):
        return None
    asks_if_fair = not _ABOUT_FAIRNESS.isdisjoint([token.text for token in tokens])
    try:
        sides = _Side(query, before, "Player"), _Side(query, after, "Opponent")
        return _calculator_inputs(sides, gives_up, asks_if_fair, _Names(form, rule_words))
    except ValueError:
        return None


def _party_comes_second(first: _Side, second: _Side, names: _Names) -> bool:
    """Whether the query names the opponents first, as in "3 raptors vs 4 at +1"."""
    if names.are_players(second):
        return not names.are_players(first.called("Opponent"))
    return names.are_opponents(first) and not names.are_opponents(second)


def _calculator_inputs(
    sides: tuple[_Side, _Side], gives_up: str, asks_if_fair: bool, names: _Names
) -> dict[str, str] | None:
    """Return the calculator's inputs for a search query about two groups of fighters.

    The result maps each field's name to its text, or is None if the query is not clearly about a
    group fight. The players may be either of the two `sides`.
    """
    party, opponents = sides
    if _party_comes_second(party, opponents, names):
        if gives_up != "0":
            return None  # It would be the players who give up.
        party, opponents = opponents.called("Player"), party.called("Opponent")
    if not _is_about_a_group(party, opponents):
        return None
    if not asks_if_fair:
        # The query must show how strong the opponents are. It can give them a modifier, or name
        # only saved or ready-made fighters.
        is_rated = opponents.has_a_modifier() or all(map(names.known, opponents.entries))
        could_be_dice = party.is_nameless and opponents.is_nameless
        if not is_rated or (could_be_dice and (party.is_bare or opponents.is_bare)):
            return None
    texts = {"party": names.line_for(party), "opponents": names.line_for(opponents)}
    return texts | {"gives_up": gives_up} if all(texts.values()) else None
