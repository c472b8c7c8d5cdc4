import pytest

from tests import monkey
from tests.storage.devices import device, offer, share, take
from tests.storage.test_tabs import add


@pytest.fixture
def pair():
    """Two devices with one campaign."""
    first, second = monkey.furnished("party"), device("second")
    offer(first, second)
    take(second)
    return first, second


@pytest.fixture
def mc():
    tab = device("mc", "crew")
    for name in ("Mara", "Bo", "Cy"):
        tab.fill("crew", name=name, credit="5")
        tab.act("crew", "add")
    return tab


@pytest.fixture
def player(mc):
    tab = device("player", "crewmate")
    share(mc, tab)
    tab.tap("Add to this device")
    return tab


@pytest.fixture
def referee():
    tab = device("referee", "party")
    for name in ("Ann", "Bo"):
        add(tab, name)
    return tab


@pytest.fixture
def anns_player(referee):
    tab = device("ann", "character")
    share(referee, tab, "Ann")
    tab.tap("Add to this device")
    return tab
