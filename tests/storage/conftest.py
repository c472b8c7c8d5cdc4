import pytest

from tests import monkey
from tests.storage.devices import device, offer, take


@pytest.fixture
def pair():
    """Two devices with one campaign."""
    first, second = monkey.furnished("party"), device("second")
    offer(first, second)
    take(second)
    return first, second
