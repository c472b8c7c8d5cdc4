"""Recognising which rolls a typed modifier applies to, from words such as "def" or "on attacks"."""

from jteam import line_tokenizer
from jteam.caching import cached
from jteam.janus.stats import OTHER_SPELLINGS
from jteam.play import display_names
from jteam.typed_list_parser_base import ROLE_WORDS, LineReader
from jteam.typing_compat import Sequence

EVERY_ROLL = ""
ROLES = ["attack", "defence"]
JOINERS = ("and", "or", "&", "/")
PREPOSITIONS = ("to", "on", "for", "when", "while", "in", "at")
FILLERS = PREPOSITIONS + ("a", "the", "all", "any", "every", "both", "my", "taking", "leading")

_AFTER_A_KIND = ("roll", "rolls", "move", "moves", "only", "bonus", "penalty", "modifier")
_EVERYTHING = ("all", "always", "any", "anything", "every", "everything")
_SPELLINGS = {word: [str(role)] for word, role in ROLE_WORDS.items()}
_SPELLINGS |= {word: [pole] for word, pole in OTHER_SPELLINGS.items()} | {"check": ["checks"]}
_LOOSE_SPELLINGS = {"hit": ["attack"], "combat": ROLES, "fights": ROLES, "fighting": ROLES}
_LOOSE_SPELLINGS |= {"melee": ["In Close"], "risky": ["Take a risk"]}
_SHORTEST_ABBREVIATION = 3


@cached
def _words_of(kind: str) -> list[str]:
    return [token.text for token in line_tokenizer.split(display_names.folded(kind))]


class KindReader(LineReader):
    """Reads the words that say which rolls a modifier is for, such as "on attacks".

    `known` lists the kinds of roll to recognise, such as "attack" and "Ranged". The methods return
    lists because one word can mean two kinds. For example, "combat" means attack and defence.
    """

    def __init__(self, line: str, known: Sequence[str]) -> None:
        super().__init__("The modifier", line)
        self.known = known
        self._words_by_kind = [(kind, _words_of(kind)) for kind in known]

    def kind(self, loose: bool) -> list[str]:
        """Read the next words as a kind of roll, so "def rolls" gives ["defence"].

        Return [] if they name no kind of roll. `loose` also accepts informal words, such as "hit"
        for attack. Leave it false where the words could be an item's name, such as "Direct hit".
        """
        start = self.place
        kinds = self.exact_kind()
        while not kinds and (loose or self.peek().text == "in") and self.take(*FILLERS):
            kinds = self.exact_kind()
        if not kinds and loose:
            kinds = self._loose_kind()
        if not kinds and loose and (self.take(*_EVERYTHING) or self._means_every_roll(start)):
            kinds = [EVERY_ROLL]
        if kinds == ["In Close"]:
            self.take("combat", "range", "quarters")
        if kinds:
            self.skip(_AFTER_A_KIND)
        else:
            self.place = start
        return kinds

    def _means_every_roll(self, start: int) -> bool:
        """Whether the phrase that begins at token `start` means every roll, as "to all" does."""
        # Filler words such as "to" and "all" have been read already. So look ahead for "rolls", but
        # back for "all".
        if self.peek().text in ("roll", "rolls", "moves"):
            return True
        is_last_word = self.peek().kind != "word" or self.peek().text in JOINERS
        return self.place > start and self.peek(-1).text in _EVERYTHING and is_last_word

    def exact_kind(self) -> list[str]:
        """Read the next words as a kind of roll, accepting only its name or usual short form.

        Both "defence" and "def" give ["defence"]. The longest matching name wins. Return [] if
        nothing matches.
        """
        first_word = [display_names.folded(self.peek().text)]
        best: list[str] = []
        longest = 0
        for kind, kind_words in self._words_by_kind:
            length = self._length_of(kind_words) if kind_words[:1] == first_word else 0
            if length > longest:
                best = [kind]
                longest = length
        if not best:
            best = self._if_known(_SPELLINGS.get(self.peek().text, []))
            longest = 1
        if best:
            self.place += longest
        return best

    def _length_of(self, kind_words: list[str]) -> int:
        """Return how many of the next tokens spell a roll's name, or 0 if they do not spell it.

        `kind_words` is the name as lower-case words. A hyphen may join the words, and counts as a
        token. So ["in", "close"] gives 2 for "in close", and 3 for "in-close".
        """
        length = 0
        for word in kind_words:
            if length and word != "-" and self.peek(length).text == "-":
                length += 1
            if display_names.folded(self.peek(length).text) != word:
                return 0
            length += 1
        return length

    def _loose_kind(self) -> list[str]:
        """Read an informal or shortened name of a roll, so that "phys" gives ["Physical"].

        Return [] if the word fits no roll's name, or is the start of several.
        """
        word = display_names.folded(self.peek().text)
        kinds = self._if_known(_LOOSE_SPELLINGS.get(word, []))
        if not kinds and len(word) >= _SHORTEST_ABBREVIATION and word not in JOINERS:
            kinds = [
                kind
                for kind, kind_words in self._words_by_kind
                if any(each.startswith(word) or each + "s" == word for each in kind_words)
            ]
            if len(kinds) > 1:
                return []
        if kinds:
            self.place += 1
        return kinds

    def _if_known(self, kinds: list[str]) -> list[str]:
        """Return `kinds`, such as ["attack"], without any kind of roll that this game lacks."""
        return [kind for kind in kinds if kind in self.known]
