import pytest

from tests.hosting.shell import Shell
from tests.server.conftest import devices  # noqa: F401


@pytest.fixture
def server():
    """The core alone: no process, and no waiting."""
    return Shell()
