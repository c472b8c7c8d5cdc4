"""However a question is worded, its card has the answer of the calculator that it means."""

import random

import pytest

from tests.asking import test_questions, test_with_play
from tests.asking.phrasings import Phraser
from tests.asking.search_box import DIRECTORY, SearchBox
from tests.calculators.cases import query as link_query
from tests.tab import Tab


@pytest.mark.parametrize("seed", range(10))
def test_the_card_equals_the_calculator_that_was_meant_and_the_one_that_its_link_opens(seed):
    phraser = Phraser(seed)
    for _ in range(40):
        name, fields, query = phraser.question()
        cards = SearchBox(DIRECTORY["calculators"][name]["game"]).ask(query)
        assert [card.calculator for card in cards] == [name], query
        meant = Tab(name, query=link_query(name, fields), play=False).view().results
        assert cards[0].results, query
        assert cards[0].results.items() <= meant.items(), query
        assert cards[0].opened() == meant, query


@pytest.mark.parametrize("stray", ["twice", "not", "each", "with a medkit", "in 77 rooms"])
def test_one_stray_word_or_number_leaves_no_card(stray):
    phraser = Phraser(stray)
    box = SearchBox()
    for _ in range(60):
        _, _, query = phraser.question()
        assert box.ask(f"{stray}, {query}") == [], query


def test_whatever_has_been_typed_so_far_a_card_agrees_with_its_link():
    phraser = Phraser("typing")
    box = SearchBox()
    answered = 0
    for _ in range(25):
        _, _, query = phraser.question()
        for length in range(1, len(query)):
            for card in box.ask(query[:length]):
                answered += bool(card.results)
                assert card.error or card.results.items() <= card.opened().items(), query[:length]
    assert answered > 25


@pytest.mark.parametrize("has_play", [False, True])
def test_any_jumble_of_a_questions_words_gets_a_sound_card_or_none(has_play):
    chooser = random.Random("jumble")
    box = SearchBox(tab=test_with_play.table() if has_play else None)
    known = test_with_play.ANSWERED if has_play else test_questions.ANSWERED_ONE_BY_ONE
    strays = ["0", "-1", "+2", "12", "99", "1.5", "vs", ",", "he", "thrudd", "2h", "rolled 12"]
    answered = 0
    for _ in range(600):
        words = chooser.choice(known)[0].split() + chooser.sample(strays, chooser.randint(0, 2))
        query = " ".join(chooser.sample(words, max(1, len(words) - chooser.randint(0, 2))))
        for card in box.ask(query):
            answered += bool(card.results)
            assert card.error or card.results.items() <= card.opened().items(), query
    assert answered > 50
