"""The shell mounts all the downloaded bundles as one image inside MicroPython's heap."""

import json

from site_plugins.bundle import bytecode
from tests.parity.interpreter import Interpreter

STARTING_HEAP_BYTES = 2**20


def test_bundles_that_outgrow_the_starting_heap_can_still_be_imported(site, tmp_path):
    large = tmp_path / "large.bin"
    source = f"TEXT = {'x' * (STARTING_HEAP_BYTES // 10)!r}"
    large.write_bytes(bytecode.packed({f"large_{number}.py": source for number in range(30)}))
    with Interpreter("micropython", site, tmp_path, [large]) as python:
        reply = python.new_app()(
            json.dumps({"states": {"damage": {"attack": "8", "defence": "2"}}})
        )
    assert 'data-result="boxes" data-value="3"' in json.loads(reply)["views"]["damage"]
