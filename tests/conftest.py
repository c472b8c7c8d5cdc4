import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hypothesis import settings

from benchmarks.pages_server import PagesServer
from site_plugins import build_site
from tests import read_only
from tests.authoring.installed import Installed

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")

BASE = urlsplit(os.environ.get("JTEAM_SITE_URL", "/games/jteam/")).path


@pytest.fixture(scope="session", autouse=True)
def read_only_campaigns():
    with pytest.MonkeyPatch.context() as monkeypatch:
        read_only.freeze_campaigns(monkeypatch)
        yield


@pytest.fixture(scope="session")
def running_server():
    server = PagesServer()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def site(running_server, tmp_path_factory):
    """The strict build, for a sub-path; or the one in JTEAM_SITE, which is about to be deployed."""
    if "JTEAM_SITE" in os.environ:
        return Path(os.environ["JTEAM_SITE"]).resolve()
    folder = tmp_path_factory.mktemp("site")
    build_site.build(running_server.origin + BASE, folder)
    return folder


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("installed"))


@pytest.fixture
def server(running_server, site):
    running_server.sites = {BASE: site}
    running_server.refused = []
    running_server.delayed = []
    running_server.sent = []
    return running_server


@pytest.fixture
def url(server):
    return server.origin + BASE
