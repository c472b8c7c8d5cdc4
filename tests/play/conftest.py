import pytest

from tests.play.table import Table


@pytest.fixture
def t():
    return Table()
