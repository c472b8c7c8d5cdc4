import pytest
from hypothesis import settings

from benchmarks.pages_server import PagesServer
from site_plugins import building

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")

BASE = "/games/jteam/"


@pytest.fixture(scope="session")
def running_server():
    server = PagesServer()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def site(running_server, tmp_path_factory):
    """The strict build, for a sub-path."""
    folder = tmp_path_factory.mktemp("site")
    building.build(running_server.origin + BASE, folder)
    return folder


@pytest.fixture
def server(running_server, site):
    running_server.sites = {BASE: site}
    running_server.refused, running_server.sent = [], []
    return running_server


@pytest.fixture
def url(server):
    return server.origin + BASE
