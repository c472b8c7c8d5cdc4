import copy
import json
import math
import operator
import pickle
import statistics
import subprocess
from fractions import Fraction

import pytest

from jteam import janus, spacecrew
from jteam.odds import Chance
from site_plugins.bundle import npm
from site_plugins.package_paths import PACKAGE

SIXTH = janus.check_chance(0, "hard")
HALF, NEVER, ALWAYS = Chance(1, 2), Chance(0, 36), Chance(36, 36)


def test_a_chance_equals_its_float_and_its_fraction_from_either_side():
    assert janus.check_chance(0, "hard") == 1 / 6
    for cases in range(217):
        chance = Chance(cases, 216)
        for same in (cases / 216, Fraction(cases, 216), Chance(2 * cases, 432)):
            assert chance == same and same == chance
            assert chance <= same <= chance
            assert not (chance != same or chance < same or same < chance)
        assert hash(chance) == hash(cases / 216)


def test_a_chance_differs_from_other_numbers_and_from_text():
    for other in (0.1667, math.nextafter(1 / 6, 1), Fraction(1, 7), 0, HALF, math.nan, "1/6", None):
        assert operator.ne(SIXTH, other) and operator.ne(other, SIXTH)


def test_chances_are_ordered_among_other_numbers():
    mixed = [2, HALF, math.inf, 0.2, Fraction(1, 7), SIXTH, -1.5]
    assert sorted(mixed) == [-1.5, Fraction(1, 7), 1 / 6, 0.2, 0.5, 2, math.inf]
    with pytest.raises(TypeError):
        operator.lt(SIXTH, "1/2")


def test_a_chance_finds_its_number_among_keys():
    names = {0: "never", 1: "always", 1 / 6: "a sixth", Fraction(1, 2): "half"}
    found = [names[chance] for chance in (NEVER, ALWAYS, SIXTH, HALF)]
    assert found == ["never", "always", "a sixth", "half"]


@pytest.mark.parametrize(
    ("result", "cases", "out_of"),
    [
        (lambda: SIXTH * 100, 50, 3),
        (lambda: 100 * SIXTH, 50, 3),
        (lambda: 1 - SIXTH, 5, 6),
        (lambda: SIXTH - HALF, -1, 3),
        (lambda: SIXTH + HALF, 2, 3),
        (lambda: Fraction(1, 2) + SIXTH, 2, 3),
        (lambda: SIXTH / HALF, 1, 3),
        (lambda: 1 / Chance(3, 5), 5, 3),
        (lambda: SIXTH**2, 1, 36),
        (lambda: HALF % Fraction(1, 3), 1, 6),
        (lambda: abs(-SIXTH), 1, 6),
        (lambda: sum(spacecrew.move_odds(1).values()), 1, 1),
        (lambda: math.prod([SIXTH, HALF]), 1, 12),
        (lambda: statistics.mean([SIXTH, HALF]), 1, 3),
        (lambda: statistics.mean([SIXTH, 5]), 31, 12),
        (lambda: statistics.median([SIXTH, HALF]), 1, 3),
        (lambda: statistics.variance([SIXTH, HALF]), 1, 18),
        (lambda: statistics.harmonic_mean([SIXTH, HALF]), 1, 4),
    ],
)
def test_exact_arithmetic_stays_exact_and_still_equals_its_float(result, cases, out_of):
    assert result() == Fraction(cases, out_of)
    assert result() == cases / out_of


def test_arithmetic_with_floats_gives_floats():
    results = [HALF * 0.5, 0.75 - HALF, 0.0625**HALF, Chance(1, 16) ** 0.5, math.sqrt(HALF**4)]
    results += [statistics.mean([HALF, 0.0]), statistics.pstdev([NEVER, HALF])]
    results += [statistics.fmean([NEVER, HALF]), math.fsum([HALF, -0.25])]
    assert results == [0.25] * 9
    assert {type(result) for result in results} == {float}
    assert (math.log2(HALF), math.floor(SIXTH), math.ceil(SIXTH), 1 // SIXTH) == (-1, 0, 1, 6)
    assert pytest.approx(0.16667, abs=1e-5) == SIXTH


def test_a_chance_rounds_and_formats_as_a_decimal():
    assert repr([round(SIXTH, 3), round(100 * SIXTH, 1), round(100 * SIXTH)]) == "[0.167, 16.7, 17]"
    assert f"{SIXTH:.1%} {SIXTH:.3} {SIXTH:6.2f} {SIXTH:g}" == "16.7% 0.167   0.17 0.166667"
    assert f"{1 - SIXTH:.0%}" == "83%"


def test_only_an_impossible_chance_is_false():
    assert [bool(chance) for chance in (NEVER, SIXTH, ALWAYS)] == [False, True, True]


def test_a_chance_prints_and_copies_as_cases_out_of_cases():
    assert f"{SIXTH} {NEVER} {ALWAYS} {SIXTH:>5}" == "1/6 0/1 1/1   1/6"
    for chance in (SIXTH, copy.deepcopy(SIXTH), pickle.loads(pickle.dumps(SIXTH))):
        assert (chance.cases, chance.out_of, repr(chance)) == (1, 6, "Chance(cases=1, out_of=6)")


def test_equality_and_truth_are_the_same_on_micropython():
    loader = npm.modules() / "@micropython/micropython-webassembly-pyscript/micropython.mjs"
    sources = {file.name: file.read_text(encoding="utf-8") for file in PACKAGE.glob("*.py")}
    script = f"""
        import {{ loadMicroPython }} from {json.dumps(loader.as_uri())};
        const python = await loadMicroPython();
        python.FS.mkdir("/jteam");
        for (const [name, source] of Object.entries({json.dumps(sources)}))
          python.FS.writeFile("/jteam/" + name, source);
        python.runPython(`
from jteam.odds import Chance
sixth = Chance(6, 36)
print(sixth, sixth == 1 / 6, 1 / 6 == sixth, sixth == Chance(1, 6), sixth != 0.2, sixth == "1/6")
print(bool(Chance(0, 6)), bool(sixth), Chance(6, 6) == 1, sixth in {{Chance(1, 6)}}, repr(sixth))
        `);
    """
    done = subprocess.run(
        ["node", "--input-type=module"], input=script, capture_output=True, encoding="utf-8"
    )
    assert done.stdout.splitlines() == [
        "1/6 True True True True False",
        "False True True True Chance(cases=1, out_of=6)",
    ], done.stderr
