import pytest

from tests.site import fork


@pytest.fixture
def checkout(tmp_path):
    return fork.copy_to(tmp_path / "checkout")
