import signal
from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
    # Explaining a failure traces every line, and can time out before the failure is shown.
    phases=[Phase.explicit, Phase.generate, Phase.shrink],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_data_folder(tmp_path_factory):
    """No test touches the games of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user-data")))
        yield


@pytest.fixture(scope="session", autouse=True)
def programs_hear_signals():
    """A run in the background or under nohup ignores signals, as would all that it starts."""
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)  # unlike SIG_IGN, a handler is not inherited


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server shared by many tests, which play far faster than people do."""
    roomy = ("messages_per_second=100000", "requests_per_minute=100000")
    with Server(tmp_path_factory.mktemp("server"), *(f"--limit={x}" for x in roomy)) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for this test alone: `own_server(*flags, port=0, clock_speed=1)`."""
    numbers = count()
    with ExitStack() as stack:
        yield lambda *flags, **options: stack.enter_context(
            Server(tmp_path / f"server-{next(numbers)}", *flags, **options)
        )
