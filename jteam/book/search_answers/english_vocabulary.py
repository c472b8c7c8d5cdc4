"""Lists of everyday English for understanding search queries: fillers, synonyms and numbers.

A filler is a word that can be ignored, such as "please". A word that could change an answer, such
as "not", "each", "more" or "twice", must never be listed as a filler. That way, a query that uses
it unexpectedly gets no answer instead of a wrong one. Words are written without apostrophes.
"""

from jteam.line_tokenizer import word_set

ASKER = word_set("i im ive id ill me my mine myself we weve our ours us you youre your yours u")
"""The words for whoever is asking."""

OTHER = word_set("he hes him his she shes her hers they theyre theyve them their theirs")
"""The pronouns for whoever they are up against."""

OPPONENTS = word_set("enemy opponent foe guard monster npc villain boss rival other thug bandit")
"""The nouns for whoever they are up against. Only a question that has two sides accepts them."""

PEOPLE = OPPONENTS | word_set("player character fighter attacker defender")
"""In the plural and after a number, these show that the number is a head count."""

OBJECT_PRONOUNS = word_set("me us him her them")
ARTICLES = word_set("a an the")

LINKS = word_set("of is are was at has have had only just probably level point")
LINKS |= ARTICLES
"""The words that may come between two words of a phrase, as "of" does in "a margin of 7"."""

FILLERS = word_set(
    """
    about actually add added after again ah all already also am amount and answer any anyone
    anything anyway apply applies applied as ask average bad be because been being btw but by calc
    calculate calculation calculator came can character come compute could count current currently
    did do does doing done during effect end equal expect expected find for from game
    gave get gets getting give given giving go goes going gonna good got gotten happen happened
    having hello help here hey hi hmm how if in into it kind know let lets like look looking lol
    made make making many may mean meaning means might much now number ok okay on once out pc
    person please player pls plus plz question quick quickly really result right roll rolling rule
    said say see shall should show sitting so some somebody someone still suppose sure take taken
    taking tell thank thanks that thats then there theres these thing think this those thx to today
    tonight took try trying typical uh um up use used using usually value w want wanna well went
    were what whats when where which while whos will with wondering work worth would yeah yet hows
    able approx around become becomes bring curious dm enough forgot gimme gm kinda leave manage
    put referee remember remind roughly stand wat wats wut
    affect avg away far guy impact its matter must something subtract
    abt alright basically bro bruh damn dang definitely dude finally gotta haha honestly idk
    literally lmao maybe omg oof ouch perhaps possibly reached rn screwed seriously tbh
    tho though tryna ugh whoa wow wtf yay yikes yo
    """
)
FILLERS |= LINKS | ASKER | OTHER
"""The words that any question may have."""

_SYNONYMS = {
    "vs": "v versus verses against agst",
    "chance": "odds probability prob likely likelihood percent percentage pct",
    "modifier": "mod",
    "defence": "defense def",
    "damage": "dmg",
    "succeed": "success successful succeeded pass passed",
    "fail": "failure failed",
    "win": "won winner favored favoured favorite favourite",
    "dice": "die",
    "and": "n",
    "attack": "atk",
    "check": "chk",
    "credit": "cred",
    "difficulty": "diff",
    "level": "lv lvl",
    "penalty": "pen",
    "point": "pt pts",
    "throw": "chuck toss",
    "until": "til till",
}
SYNONYMS = {word: usual for usual, others in _SYNONYMS.items() for word in others.split()}
"""The word that a declaration uses for each of these. It need not list them all."""

SET_PHRASES = {
    "how long": "how_long",
    "how many": "how_many",
    "how do": "how_to",
    "how to": "how_to",
    "how can": "how_to",
    "when do": "how_to",
    "when does": "how_to",
    "when is": "how_to",
    "where do": "how_to",
    "after adding": "included",
    "already added": "included",
    "be hit": "be_hit",
    "being hit": "be_hit",
    "get hit": "be_hit",
    "getting hit": "be_hit",
    "got hit": "be_hit",
    "was hit": "be_hit",
    "of us": "of_us",
    "of them": "of_them",
    "up to": "up_to",
    "out of": "out_of",
}
"""Pairs of words that mean more than the two do apart. A declaration names each by one word."""

SIGNS = {
    "+": "+",
    "plus": "+",
    "positive": "+",
    "-": "-",
    "minus": "-",
    "negative": "-",
    "neg": "-",
}

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_UNITS += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBERS |= {word: tens * 10 for tens, word in enumerate(_TENS.split(), 2)}
NUMBERS |= {"third": 3, "fourth": 4, "fifth": 5, "sixth": 6}

HOURS = word_set("h hr hrs hour hours")
MINUTES = word_set("m min mins minute minutes")


def singular(word: str) -> str:
    """Return a word without the ending of a plural or a possessive, if it seems to have one."""
    if len(word) <= 3 or not word.endswith("s") or word.endswith("ss"):
        return word
    return word[:-2] if word.endswith(("xes", "sses", "uses", "ches")) else word[:-1]


def verbs_behind(word: str) -> list[str]:
    """Return the verbs that a word such as "winning" or "leading" may be a form of."""
    if len(word) < 6 or not word.endswith("ing"):
        return []
    stem = word[:-3]
    return [stem, stem + "e", stem[:-1]] if stem[-1] == stem[-2] else [stem, stem + "e"]
