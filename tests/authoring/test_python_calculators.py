"""An author's Python is shipped only if a page needs it, and fails the build if a browser would."""

import json
from collections import ChainMap

import pytest

from site_plugins.build_error import BuildError
from site_plugins.bundle import bytecode, micropython_check
from site_plugins.bundle.authors_python_files import ProjectCode
from tests.authoring.calculator_use import Use

CLIMB = """\
from jteam.book import answers
from jteam.book.answers import Answer
from jteam.book.calculator import Calculator, Input
from jteam.fields import Number
IMPORTS

@Calculator("climb", "Climb", [Input("height", Number("Height", 0, 9), "4")])
def climb(height):
    BODY
    return Answer(answers.result("minutes", height), "Done.")
"""


def check(author, imports="", body="pass", **files):
    source = CLIMB.replace("IMPORTS", imports).replace("BODY", body)
    site = author.load({"calculators/climb.py": source, **files})
    sources = ProjectCode(site).sources_by_bundle()
    bytecode.packed({each.path: each.source for each in ProjectCode(site).own_modules()})
    micropython_check.check(site, dict(ChainMap(*sources.values())), json.dumps([]))
    return site


@pytest.mark.parametrize(
    ("imports", "body", "line", "cause"),
    [
        ("import dataclasses", "pass", 5, "no module named 'dataclasses'. Write a plain class"),
        ("from typing import Any", "pass", 5, "from jteam.typing_compat"),
        ("", "if height > 8: import enum", 9, "plain constants"),
        ("import math", "if height > 8: math.comb(4, 2)", 9, "Use choose"),
        ("", '"a".title()', 9, "Use capital"),
        ("", "steps = [*range(3), 4]", 9, "a \\+ b in place of"),
        ("", "height = len(__import__('sys').implementation.name)", 7, "is 7 here, but 11"),
        ("", "1 / 0", 9, "ZeroDivisionError"),
        ("import nowhere", "pass", 5, "No module named 'nowhere'"),
        ("", "if", 9, "SyntaxError"),
    ],
)
def test_what_would_fail_has_its_file_its_line_and_advice(author, imports, body, line, cause):
    with pytest.raises(BuildError, match=f"^calculators/climb.py:{line}: .*{cause}"):
        check(author, imports, body)


def test_an_import_that_is_guarded_is_allowed(author):
    guarded = "try:\n    import typing\nexcept ImportError:\n    pass"
    assert Use(check(author, guarded), "climb").results == {"minutes": "4"}


def test_only_what_a_calculator_imports_is_shipped(author):
    files = {
        "calculators/rules.py": "import pace\nSLOW = pace.SLOW\n",
        "pace.py": "SLOW = 2\n",
        "secret.py": "import dataclasses\n",
    }
    site = check(author, "from .rules import SLOW", "height *= SLOW", **files)
    shipped = ChainMap(*ProjectCode(site).sources_by_bundle().values())
    own = sorted(path for path in shipped if not path.startswith("jteam/"))
    assert own == ["calculators/climb.py", "calculators/rules.py", "pace.py"]
    assert Use(site, "climb").results == {"minutes": "8"}


def test_each_build_reads_the_files_afresh(author):
    for factor in "23":
        files = {"pace.py": f"SLOW = {factor}\n"}
        site = check(author, "import pace", "height *= pace.SLOW", **files)
        assert Use(site, "climb").results == {"minutes": str(4 * int(factor))}
