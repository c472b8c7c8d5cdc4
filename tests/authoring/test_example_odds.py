"""The odds of the three example games, against icepool."""

import icepool
import pytest

from tests.authoring.calculator_use import Use
from tests.authoring.installed import EXAMPLES

D6 = icepool.d6
FUDGE = icepool.Die([-1, 0, 1])


def odds_of(die, *bands):
    """Each band is its highest total, or None for the rest."""
    below = [1 if top is None else die.probability("<=", top) for top in bands]
    return [float(high - low) for low, high in zip([0, *below], below, strict=False)]


@pytest.mark.parametrize(
    ("game", "name", "die", "bands"),
    [
        ("last-ferry", "steer", 2 @ D6, (6, 9, None)),
        ("last-ferry", "current", 4 @ FUDGE, (-2, 1, None)),
        ("barrow-knights", "wake", D6.lowest(4, 3) + 1, (12, None)),
    ],
)
def test_a_roll_at_every_modifier(author, game, name, die, bands):
    site = author.load_from(EXAMPLES / game)
    for modifier in range(-30, 31):
        chances = Use(site, name, f"{name}.modifier={modifier}").chances()
        assert chances[::-1] == pytest.approx(odds_of(die + modifier, *bands))


@pytest.mark.parametrize(
    ("game", "name", "die", "bands"),
    [
        ("last-ferry", "stowaway", 10 * D6 + D6, (26, 46, 65, None)),
        ("barrow-knights", "goods", icepool.d100, (60, 95, None)),
    ],
)
def test_a_random_table(author, game, name, die, bands):
    chances = Use(author.load_from(EXAMPLES / game), name).chances()
    assert chances == pytest.approx(odds_of(die, *bands))


def action_outcome(two_highest):
    second, highest = two_highest
    if highest == 6:
        return "critical" if second == 6 else "success"
    return "trail" if highest >= 4 else "failure"


def test_the_pool_at_every_size(author):
    site = author.load_from(EXAMPLES / "ember-thieves")
    for size in range(1, 9):
        pool = icepool.Pool([0, *[D6] * size]).highest(2)  # The 0 stands in for a second die.
        expected = pool.expand().map(action_outcome, star=False)
        results = Use(site, "action", f"action.pool={size}").results
        assert len(results) == 4
        for name, chance in results.items():
            assert float(chance) == pytest.approx(float(expected.probability(name)))
    for size in range(1, 7):
        chances = Use(site, "hide", f"hide.pool={size}").chances()
        assert chances[::-1] == pytest.approx(odds_of(D6.highest(size), 3, 5, None))


def test_a_critical_is_entered_face_by_face(author):
    site = author.load_from(EXAMPLES / "ember-thieves")
    assert "Give 2 faces" in Use(site, "action", "action.pool=2&action.dice=6").errors[0]
    use = Use(site, "action").do("dice/face|6")
    assert "outcome" not in use.results
    assert use.do("dice/face|6").results["outcome"] == "critical"


@pytest.mark.parametrize("setting", ["always", "only_twenty"])
def test_the_d20_under_each_setting_of_its_switch(author, setting):
    site = author.load_from(EXAMPLES / "barrow-knights")
    d20 = icepool.d20
    dice = {"plain": d20, "advantage": d20.highest(2), "disadvantage": d20.lowest(2)}
    for edge, die in dice.items():
        for target in range(1, 41):
            query = f"deed.valour=2&deed.target={target}&deed.edge={edge}"
            chance = Use(site, "deed", query, [["natural_twenty", setting]]).results["chance"]
            needed = min(target - 2, 20) if setting == "always" else target - 2
            assert float(chance) == pytest.approx(float(die.probability(">=", needed)))
