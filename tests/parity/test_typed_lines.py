"""Every reader of typed lines gives the same answer, or the same refusal, on MicroPython."""

from collections import ChainMap

from site_plugins.bundle import micropython_check, python_bundles
from tests.typed import cases, phrasings

READ_EVERY_WAY = """
from jteam import janus, parsing
from jteam.play import bonuses, foes

READERS = [
    lambda line: foes.show(foes.parse(line)),
    lambda line: bonuses.in_words(bonuses.parse_all("janus", line)),
    lambda line: bonuses.in_words(bonuses.parse_all("spacecrew", line)),
    lambda line: str(janus.Stats.parse(line)),
    lambda line: ", ".join(janus.parse_call(line)),
    lambda line: str(round(parsing.hours("Hours", line) * 3600)),
]

def readings(line):
    found = []
    for read in READERS:
        try:
            found.append(read(line))
        except ValueError as error:
            found.append("Refused: " + error.args[0])
    return " | ".join(found)
"""


def lines():
    listed = cases.OPPONENTS + cases.REFUSED_OPPONENTS + cases.HOURS
    listed += cases.GEAR + cases.CREW_GEAR + cases.REFUSED_GEAR
    found = [line for line, _ in listed] + cases.STAT_LINES + cases.CALLS
    found += ["3 " + many for many in cases.SINGULARS] + [
        "7.30",
        "7.50",
        "2 ÉLANS",
        "İ 2",
        "² rats",
    ]
    for seed in range(200):
        found += [phrasings.opponents(seed)[0], phrasings.gear(seed)[0], phrasings.jumble(seed)]
    return found


def test_micropython_reads_each_line_as_cpython_does():
    typed, here = lines(), {}
    files = dict(ChainMap(*python_bundles.sources_by_bundle().values()))
    readings = micropython_check.call_with_each(files, READ_EVERY_WAY, "readings", typed)
    exec(READ_EVERY_WAY, here)
    for line, there in zip(typed, readings, strict=True):
        assert there == here["readings"](line), line
