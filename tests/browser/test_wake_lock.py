"""Keeping the screen awake where a lock is refused until the reader taps, as in WebKit."""

import pytest

LOCKS_NEED_A_TAP = """
    let hasTapped = false;
    addEventListener("pointerup", () => { hasTapped = true }, true);
    window.locks = [];
    window.refusals = 0;
    navigator.wakeLock.request = async () => {
        if (!hasTapped) throw new DOMException(`Refusal ${++refusals}`, "NotAllowedError");
        locks.push({ released: false, release() { this.released = true } });
        return locks.at(-1);
    };
"""


def expect_locks(reader, released):
    """Whether each lock that was ever granted has been released."""
    reader.until(lambda: reader.page.evaluate("locks.map((lock) => lock.released)") == released)


@pytest.fixture
def refused(reader):
    reader.page.add_init_script(LOCKS_NEED_A_TAP)
    reader.store("yes", "awake").open("play/party/")
    assert reader.page.evaluate("[refusals, locks]") == [1, []]
    return reader


def test_a_lock_that_is_refused_or_taken_back_is_asked_for_on_the_next_tap(refused):
    refused.add_character("Ann")
    expect_locks(refused, [False])
    refused.add_character("Bo")
    expect_locks(refused, [False])
    refused.page.evaluate("locks[0].release()")
    refused.add_character("Cy")
    expect_locks(refused, [True, False])


def test_a_first_tap_that_clears_the_checkbox_leaves_no_lock(refused):
    refused.field("Keep the screen awake during play").uncheck()
    refused.add_character("Ann")
    assert refused.page.evaluate("locks.filter((lock) => !lock.released)") == []
    assert refused.local("awake") == "no"
