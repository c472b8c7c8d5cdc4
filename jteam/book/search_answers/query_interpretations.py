"""Finds the ways to interpret a search query as one of a calculator's questions.

Each interpretation is called a *reading*, and must account for every word and number. For example,
a reading of "please roll 3 luck" might skip "please" as filler, take "roll" as the question, and
set the field `luck` to 3.

Each reading has a *cost*, which is higher if the reading is less likely. Only the cheapest readings
are kept. If several tie, the query is ambiguous.
"""

from jteam.book.calculator import Calculator
from jteam.book.question_patterns import Question
from jteam.book.search_answers import (
    english_vocabulary,
    phrase_matching,
    skills_named_like_stats,
    stats_for_each_side,
)
from jteam.book.search_answers.claims_about_two_sides import (
    contradicts_the_names,
    places_and_sides,
    with_modifiers_for_both_sides,
)
from jteam.book.search_answers.claims_and_readings import (
    Claim,
    Claims,
    Reading,
    has_needed_fields,
)
from jteam.book.search_answers.find_names_in_query import Mention
from jteam.book.search_answers.match_numbers_to_characters import Sides, label_before
from jteam.book.search_answers.phrase_matching import Match, Matcher
from jteam.book.search_answers.query_terms import NUMBER, Term
from jteam.line_tokenizer import word_set
from jteam.typing_compat import Sequence, TypeAlias

_STEP_COST = 2
_NAME_COST = 3
_SKILL_OR_GEAR_COST = _STEP_COST
"""This ties with an ordinary word, so "climbing" is tried both as a word and as a saved skill."""
_LOOSE_WORD_COST = 9
_MIXED_ORDER_COST = 1

_WORDS_FOR_A_BONUS = {"bonus", "penalty"}
_WORDS_FOR_A_GAIN = word_set("take took get gain gained earn earned suffer add receive")
"""These leave out "taken" and "got", because "has taken 5" usually gives a total."""

_MOST_PARTIAL_READINGS = 120
"""A query that can be read in more ways than this is refused, so that none takes long."""


Step: TypeAlias = "tuple[int, int, Claim | None]"
"""One possible meaning of a phrase in a query, as (end, cost, claim).

`end` is the index of the first term after the phrase. `cost` is higher for a less likely meaning.
`claim` says which field the phrase sets, and to what, or is None if it sets no field.
"""

Candidate: TypeAlias = "tuple[Claims, int]"
"""A possible reading of a whole query, as (claims, cost). A higher cost means less likely."""


class Reader:
    """Works out how one search query could fill in a calculator's fields.

    Args:
        terms: The query's words and numbers.
        mentions: The places where the query names something, such as a saved character.
        game_words: The names of the game, separated by commas. Any query may include these names.
    """

    def __init__(self, terms: Sequence[Term], mentions: Sequence[Mention], game_words: str) -> None:
        self._terms = terms
        self._mentions = mentions
        self._matcher = Matcher(terms)
        explained = {n for each in mentions for n in range(each.start, each.end)}
        self._game_matches = self._matcher.find_any(game_words)
        # A word within a game's title must not be taken for a stat of the same name.
        self._matcher.keep_whole(self._game_matches)
        explained |= {n for each in self._game_matches for n in range(each.start, each.end)}
        self._telling = [
            term.forms
            for place, term in enumerate(terms)
            if not (term.is_filler or term.is_number or place in explained)
        ]
        """The forms of each word that a question must know, if it is to have any reading."""

    def readings(self, calculator: Calculator, question: Question) -> list[Reading]:
        """Return the likeliest ways to fill in the calculator's fields from the search query.

        Return [] if the query is not asking `question`. An ambiguous query gives several results.
        """
        # Checking words is far quicker than compiling phrases, so rule the question out that way
        # first.
        words = phrase_matching.words_of(question)
        for forms in self._telling:
            if forms.isdisjoint(words):
                return []
        if self._matcher.find_any(question.unless) or (question.sides and self._has_a_head_count()):
            return []
        loose = []
        for asking in question.asked_by:
            matches = self._matcher.find_any(asking)
            is_named = any(each.named.kind in asking for each in self._mentions)
            if not (matches or is_named):
                return []
            # A number may be what shows that this is asked, but a field must still account for it.
            loose += [match for match in matches if not self._is_a_lone_number(match)]
        steps = self._steps(calculator, question, loose)
        candidates = self._with_stats_assigned(
            calculator, question, self._candidates(question, steps)
        )
        candidates = [
            (claims, cost) for claims, cost in candidates if has_needed_fields(question, claims)
        ]
        return _likeliest_readings(
            question, self._with_final_costs(calculator, question, candidates)
        )

    def _is_a_lone_number(self, match: Match) -> bool:
        return match.end - match.start == 1 and bool(match.numbers)

    def _steps(
        self, calculator: Calculator, question: Question, question_words: list[Match]
    ) -> list[list[Step]]:
        """Return a list whose item `i` holds the possible meanings of phrases starting at `i`.

        `i` counts the query's words and numbers. For the query "3 luck", item 0 may include "set
        the field `luck` to 3". `question_words` are the phrases that show which question is asked,
        such as "odds".
        """
        steps: list[list[Step]] = [[] for _ in self._terms]
        for place, term in enumerate(self._terms):
            if term.is_filler or (
                question.sides and not term.forms.isdisjoint(phrase_matching.SIDE_WORDS)
            ):
                steps[place].append((place + 1, _STEP_COST, None))
        for match in question_words + self._game_matches + self._matcher.find_any(question.also):
            steps[match.start].append((match.end, _LOOSE_WORD_COST, None))
        for field, text, pattern in phrase_matching.field_patterns(calculator, question):
            for match in self._matcher.find(pattern):
                cost = _STEP_COST * (1 + match.links)
                claim = self._claim(field, text, match)
                if phrase_matching.is_signed(calculator, field):
                    claim.is_a_bonus = self._says_bonus(claim)
                steps[match.start].append((match.end, cost, claim))
            for mention in self._mentions:
                if mention.named.kind in pattern[0]:
                    claim = Claim(field, mention.named.text, mention.start, mention.named)
                    claim.span = range(mention.start, mention.end)
                    steps[mention.start].append((mention.end, self._cost_of(mention), claim))
        return steps

    def _cost_of(self, mention: Mention) -> int:
        # Gear that is called "Help" must not be found in every "help me".
        is_everyday_word = self._terms[mention.start].is_filler
        return _SKILL_OR_GEAR_COST if mention.named.owner and not is_everyday_word else _NAME_COST

    def _has_a_head_count(self) -> bool:
        """Return whether the query counts people, as in "3 guards".

        The caller uses this to avoid mistaking the 3 for the guards' modifier or roll.
        """
        for before, term in zip(self._terms, self._terms[1:]):
            is_plural = english_vocabulary.singular(term.text) != term.text
            if (
                NUMBER in before.forms
                and is_plural
                and not term.forms.isdisjoint(english_vocabulary.PEOPLE)
            ):
                return True
        return False

    def _claim(self, field: str, text: str, match: Match) -> Claim:
        starts_with_number = self._terms[match.start].is_number
        place = match.start if starts_with_number else match.end - 1
        claim = Claim(field, match.filled_into(text), place)
        claim.span = range(match.start, match.end)
        claim.is_a_gain = place > 0 and bool(self._terms[place - 1].forms & _WORDS_FOR_A_GAIN)
        if len(match.numbers) == 1 and match.end - match.start > 1:
            claim.number_comes_first = starts_with_number
        return claim

    def _says_bonus(self, claim: Claim) -> bool:
        # Look two words back from the number ("penalty of -1"), and one ahead ("+1 bonus").
        nearby = self._terms[max(0, claim.place - 2) : claim.place + 2]
        return any(term.forms & _WORDS_FOR_A_BONUS for term in nearby)

    def _candidates(self, question: Question, steps: list[list[Step]]) -> list[Candidate]:
        """Return each way to interpret the whole query, or [] if there are too many to try.

        `steps[i]` lists what the words starting at index `i` of the query could mean.
        """
        # `reached[i]` holds each way to explain the first `i` terms, with its lowest cost.
        reached: list[dict[Claims, int]] = [{} for _ in range(len(steps) + 1)]
        reached[0][()] = 0
        for place, options in enumerate(steps):
            if len(reached[place]) > _MOST_PARTIAL_READINGS:
                return []
            for claims, cost_so_far in reached[place].items():
                for end, step_cost, claim in options:
                    longer = _with_claim(question, claims, claim) if claim else claims
                    cost = cost_so_far + step_cost
                    if longer is not None and cost < reached[end].get(longer, cost + 1):
                        reached[end][longer] = cost
        return list(reached[-1].items())

    def _with_stats_assigned(
        self, calculator: Calculator, question: Question, candidates: list[Candidate]
    ) -> list[Candidate]:
        """Add any shared stats and implied skills to each candidate.

        Drop a candidate that splits a call between the sides, or that has a skill but no stats.
        """
        if not candidates:
            return []
        skills = skills_named_like_stats.find(calculator, question, self._matcher, self._mentions)
        assigned = []
        for claims, cost in candidates:
            if stats_for_each_side.splits_a_call(question, claims, self._terms):
                continue
            if skills_named_like_stats.overlooks_a_call(question, claims, skills):
                continue
            shared = stats_for_each_side.with_call_shared(question, claims, self._terms)
            if not stats_for_each_side.has_skill_without_stats(question, shared):
                assigned.append(
                    (skills_named_like_stats.with_skills(question, shared, skills), cost)
                )
        return assigned

    def _with_final_costs(
        self, calculator: Calculator, question: Question, candidates: list[Candidate]
    ) -> list[Candidate]:
        """Drop impossible interpretations of a query, and penalise the unlikely ones.

        Each interpretation has a cost, which is higher the less likely it is. For example, the cost
        rises if the +2 in "my +2" is taken as the opponent's modifier.
        """
        candidates = [
            (claims, cost + _mixed_order_cost(question, claims)) for claims, cost in candidates
        ]
        if not (question.sides and candidates):
            return candidates
        sides = Sides(self._terms)
        return [
            (variant, cost + sides.cost_of(places_and_sides(question, claims)))
            for claims, cost in candidates
            if not contradicts_the_names(question, claims, self._terms)
            and not self._gives_number_to_wrong_side(calculator, question, claims)
            for variant in (claims, with_modifiers_for_both_sides(question, claims))
        ]

    def _gives_number_to_wrong_side(
        self, calculator: Calculator, question: Question, claims: Claims
    ) -> bool:
        """Whether a number in the search query has been given to the wrong side of a contest.

        For example, the 12 in "buyer gets 12" cannot be the seller's total. `claims` are guesses at
        which part of the query fills which calculator field.
        """
        for place, side in places_and_sides(question, claims):
            before = label_before(self._terms, place) if self._terms[place].is_number else None
            if before is not None and not any(before in claim.span for claim in claims):
                theirs = phrase_matching.words_of_one_side(calculator, question, 1 - side)
                if not self._terms[before].forms.isdisjoint(theirs):
                    return True
        return False


def _with_claim(question: Question, claims: Claims, claim: Claim) -> "Claims | None":
    """Return `claims` with `claim` added, or None if that gives a field too many values.

    A claim is a guess that part of a search query sets one calculator field. Only the fields in
    `question.lists` can take several values.
    """
    for earlier in claims:
        if earlier.field == claim.field:
            # A repeated word counts once, as in "hard hard". A repeated number counts twice.
            is_a_word = claim.named is not None or claim.text[:1].isalpha()
            if earlier.text == claim.text and is_a_word:
                return claims if _may_be_repeated(question, claim) else None
            if claim.field not in question.lists:
                return None
    return claims + (claim,)


def _may_be_repeated(question: Question, claim: Claim) -> bool:
    """Whether a word can be ignored the second time that it appears.

    In an opposed roll, a repeated stat or name cannot be ignored. In "luck vs luck", the second
    "luck" is the opponent's. In "ann or bo, if ann takes 2 coins", the second "ann" says who gains.
    """
    is_a_stat = claim.field in phrase_matching.call_fields(question)
    return not (question.sides and (is_a_stat or claim.names_a_character()))


def _mixed_order_cost(question: Question, claims: Claims) -> int:
    """Return a penalty if the items of a list mix number-first and number-last order, or else 0.

    People keep to one order in a list: "2 wits 3 luck", or else "wits 2 luck 3".
    """
    orders = {
        claim.number_comes_first
        for claim in claims
        if claim.number_comes_first is not None and claim.field in question.lists
    }
    return _MIXED_ORDER_COST if len(orders) > 1 else 0


def _likeliest_readings(question: Question, candidates: list[Candidate]) -> list[Reading]:
    """Return the likeliest of a search query's possible readings, without duplicates."""
    least = min([cost for _, cost in candidates]) if candidates else 0
    by_texts = {}
    for claims, cost in candidates:
        if cost == least:
            reading = Reading(question, claims)
            by_texts[tuple(sorted(reading.texts.items()))] = reading
    # Sort, so that every Python interpreter gives the same order.
    return [by_texts[texts] for texts in sorted(by_texts)]
