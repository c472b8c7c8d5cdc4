"""Finding the singular of an English name, so that "3 raptors" become Raptor 1, 2 and 3."""

from jteam import line_tokenizer
from jteam.line_tokenizer import word_set

_IRREGULAR = {
    "children": "child",
    "cyclopes": "cyclops",
    "fungi": "fungus",
    "geese": "goose",
    "larvae": "larva",
    "lice": "louse",
    "magi": "magus",
    "mice": "mouse",
    "octopi": "octopus",
    "oxen": "ox",
    "people": "person",
    "succubi": "succubus",
}
_NOT_PLURAL = word_set(
    "abdomen achilles alias amen ares atlas barracks biceps canvas carlos carmen chaos charles"
    " cosmos cyclops gas hades hans hercules hermes james jones judas lens lucas mars moses omen"
    " ramen rhinoceros series species specimen thanos thomas triceratops"
)
_ADD_ONLY_S = word_set(
    "aerie apache aussie avalanche baddie beastie birdie bookie brownie budgie cabbie cache"
    " collie comanche commie cookie coterie cutie emu faerie freebie genie goalie goodie groupie"
    " guru hippie hoodie jedi junkie kelpie magpie meanie mountie moustache nazi newbie"
    " niche ninja nixie oni pie pixie roadie rookie samurai selkie sortie techie toughie townie"
    " trekkie valkyrie veggie wookie yeti yuppie zombie"
)
_ADD_ES = word_set(
    "bus cactus colossus dingo echo fungus hero mantis mosquito octopus platypus potato superhero"
    " tomato tornado torpedo virus volcano walrus"
)
_ENDINGS = (
    ("knives", "knife"),
    ("wives", "wife"),
    ("thieves", "thief"),
    ("warves", "warf"),
    ("lves", "lf"),
    ("sses", "ss"),
    ("shes", "sh"),
    ("ches", "ch"),
    ("axes", "axe"),
    ("xes", "x"),
    ("ies", "y"),
    ("men", "man"),
    ("ss", "ss"),
    ("us", "us"),
    ("is", "is"),
    ("'s", ""),
    ("’s", ""),
    ("s", ""),
)
"""Each ending and what it becomes. The first that fits counts."""
_AFTER_THE_NOUN = word_set("at from in of on with")


def _singular_word(word: str) -> str:
    """Return the singular of a word that is in lower case."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word in _NOT_PLURAL:
        return word
    if word.endswith("s") and word[:-1] in _ADD_ONLY_S:
        return word[:-1]
    if word.endswith("es") and word[:-2] in _ADD_ES:
        return word[:-2]
    for ending, replacement in _ENDINGS:
        if word.endswith(ending):
            return word[: -len(ending)] + replacement
    return word


def singular(name: str) -> str:
    """Return a name with its main noun in the singular. A name that is not plural is unchanged.

    Examples:
        >>> [singular(name) for name in ("Dire wolves", "Men-at-arms", "T-800s", "Boss")]
        ['Dire wolf', 'Man-at-arms', 'T-800', 'Boss']
    """
    noun = None
    for token in line_tokenizer.split(name):
        if noun and (token.text in _AFTER_THE_NOUN or token.text == "("):
            break
        if token.kind != "mark":
            noun = token
    if noun is None or (len(noun.text) < 3 and not noun.joined):
        return name
    written = name[noun.start : noun.end]
    in_capitals = written == written.encode().upper().decode()
    if in_capitals and len(written) <= 3:  # initials, such as "SAS"
        return name

    # Replace only the letters that change, so that the rest keep the case they were typed in.
    word = _singular_word(noun.text)
    unchanged = 0
    while unchanged < len(word) and word[unchanged] == noun.text[unchanged : unchanged + 1]:
        unchanged += 1
    ending = word[unchanged:].upper() if in_capitals else word[unchanged:]
    return name[: noun.start + unchanged] + ending + name[noun.end :]


def is_plural(name: str) -> bool:
    return singular(name) != name
