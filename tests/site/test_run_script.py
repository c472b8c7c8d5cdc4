"""`./run test` hands its arguments to pytest."""

import runpy
from pathlib import Path

import pytest

RUN = Path(__file__).parents[2] / "run"


@pytest.mark.parametrize("arguments", [["--quick", "-x"], ["-x", "--quick"]], ids=" ".join)
def test_quick_stays_quick_with_further_arguments(arguments):
    run_tests, commands = runpy.run_path(str(RUN))["test"], []
    run_tests.__globals__.update(
        set_up=lambda requirements: None,
        set_up_browser=lambda: pytest.fail("The quick tests need no browser."),
        step=lambda doing, *command: commands.append(command),
    )
    run_tests(arguments)
    assert commands[-1][-3:] == ("-m", "not slow", "-x")
    assert "--quick" not in commands[-1]
