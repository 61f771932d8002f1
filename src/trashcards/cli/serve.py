"""``trashcards serve``, and plain ``trashcards``."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Final

import click

from trashcards.engine.errors import TrashError
from trashcards.files import shown

if TYPE_CHECKING:
    from trashcards.server.network import Network

DEFAULT_PORT: Final = 8410
_LOOPBACK: Final = "127.0.0.1"

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder that holds the games. Default: your user data folder.",
)


@click.command("serve")
@click.option(
    "--host",
    envvar="TRASHCARDS_HOST",
    metavar="H",
    help=f"The address to listen on. Default: {_LOOPBACK}.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="P",
    help=f"The port; 0 picks a free one. Default: {DEFAULT_PORT}.",
)
@data_option
@click.option("--lan", is_flag=True, help="Let phones and tablets on the home network in.")
@click.option(
    "--public-url",
    envvar="TRASHCARDS_PUBLIC_URL",
    metavar="URL",
    help="The address of a proxy or tunnel in front.",
)
@click.option(
    "--app-url",
    "app_urls",
    envvar="TRASHCARDS_APP_URL",
    multiple=True,
    metavar="URL",
    help="Let the app at this address keep tables here. May be repeated.",
)
@click.option(
    "--trusted-proxy",
    "proxies",
    envvar="TRASHCARDS_TRUSTED_PROXY",
    multiple=True,
    metavar="IP_OR_NETWORK",
    help="Believe the X-Forwarded-For of this proxy. May be repeated.",
)
@click.option(
    "--limit",
    "limits",
    envvar="TRASHCARDS_LIMIT",
    multiple=True,
    metavar="NAME=N",
    help="Change a limit, as listed in docs/hosting.md. May be repeated.",
)
def command(
    host: str | None,
    port: int,
    data: Path | None,
    lan: bool,
    public_url: str | None,
    app_urls: tuple[str, ...],
    proxies: tuple[str, ...],
    limits: tuple[str, ...],
) -> None:
    """Run the browser table's server.

    \b
    Examples:
      trashcards serve --lan
      trashcards serve --public-url https://example.org/trash/ --trusted-proxy 127.0.0.1
    """
    from trashcards.server import app
    from trashcards.server.folder import default_folder
    from trashcards.server.limits import Limits
    from trashcards.server.network import check_proxy, check_public_url, is_loopback
    from trashcards.server.settings import Settings

    if lan and host not in (None, "0.0.0.0", "::") and is_loopback(host or ""):
        raise TrashError(f"--lan cannot be used with --host {host}, which no phone can reach")
    settings = Settings(
        data=data or default_folder(),
        host=host or ("0.0.0.0" if lan else _LOOPBACK),
        port=port,
        public_url=None if public_url is None else check_public_url(public_url),
        app_urls=tuple(check_public_url(url, "--app-url") for url in app_urls),
        trusted_proxies=tuple(check_proxy(one) for given in proxies for one in given.split(",")),
        limits=Limits.parse(limits),
    )
    app.serve(settings, lambda network: _announce(network, lan))


def open_table() -> None:
    """Start the server on loopback and open a browser, or open the server that is running."""
    from trashcards.server import app
    from trashcards.server.folder import AlreadyRunning, default_folder
    from trashcards.server.settings import Settings

    def ready(network: "Network") -> None:
        _announce(network, lan=False)
        _open_browser(network.local_url)

    try:
        app.serve(Settings(default_folder(), _LOOPBACK, DEFAULT_PORT), ready)
    except AlreadyRunning as running:
        if running.url is None:
            raise
        click.echo(f"Trash is already running at {running.url}")
        _open_browser(running.url, wait=True)


def _announce(network: "Network", lan: bool) -> None:
    from trashcards.qr import qr_for_terminal
    from trashcards.server.network import url_for

    lines = [f"Trash is ready at {network.local_url}"]
    if url := network.share_url:
        lines.append(f"On a phone or tablet, open {url}")
        if lan or sys.stdout.isatty():
            lines.append(qr_for_terminal(url, blocks="utf" in sys.stdout.encoding.lower()))
        if not network.public_url:
            lines.append("If the page does not load, let Python through this computer's firewall.")
        lines += [
            f"Or try {url_for(address, network.port)} ({shown(adapter)})"
            for address, adapter in network.other_addresses
        ]
    elif network.public_url:
        lines.append("--public-url is a loopback address, so invitations will have no link.")
    elif lan:
        lines.append("This computer is on no home network yet, so phones cannot reach it.")
    lines.append("Keep this running while you play. Ctrl-C stops it; every game is saved.")
    # An adapter's name is in Windows' language, which a pipe's encoding may not hold.
    text = "\n".join(lines).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
    click.echo(text, color=True)


def _open_browser(url: str, *, wait: bool = False) -> None:
    import threading
    import webbrowser

    # With no desktop, `webbrowser` would start a text browser over the server's own output.
    desktop = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME")))
    if desktop or sys.platform in ("darwin", "win32"):
        opener = threading.Thread(target=webbrowser.open, args=(url,), daemon=True)
        opener.start()
        if wait:
            opener.join(10)
