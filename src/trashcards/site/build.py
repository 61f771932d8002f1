"""What the app's folder holds.

Every script and style sheet is under a folder named for the version, and each runtime file is
named for its content. So a page can never load a file of another version, whatever is cached.
"""

import base64
import hashlib
import html
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

from trashcards.site import folder, licences, runtime
from trashcards.site.node import Node

_WEB: Final = runtime.PACKAGE / "web"
_BROWSER: Final = Path(__file__).parent / "browser"
# A static host sets no headers, so the policy goes in the page.
_POLICY: Final = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
Files = dict[str, bytes]


def build(target: Path, server: str | None = None, say: Callable[[str], None] = print) -> Files:
    """Build the app, and only then put it in ``target``. Returns what was written."""
    folder.check(target)
    node = Node(say)
    files = assemble(node, runtime.pack(node), server)
    folder.publish(files, target)
    return files


def assemble(node: Node, packed: runtime.Runtime, server: str | None) -> Files:
    define = {"RUNTIME": json.dumps(packed.description), "process.env.NODE_ENV": '"production"'}
    client, preload, bundled = _client(node, define)
    beside = {
        path.name: path.read_bytes() for path in (*_WEB.glob("icon*"), _WEB / "manifest.json")
    }
    template = (_WEB / "index.html").read_text("utf-8")
    contents = [template, server, _policy(server), {n: _hash(data) for n, data in client.items()}]
    version = (
        f"app-{hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()[:12]}"
    )
    page = _page(template, version, client, preload, server)

    files = {f"{version}/{name}": data for name, data in client.items()} | beside
    files[licences.FILE] = licences.text(node.packages, bundled).encode()
    precache = [
        {
            "url": name,
            "integrity": _hash(data),
            "revision": _hash(data) if "/" not in name else None,
        }
        for name, data in sorted(files.items())
    ]
    define |= {
        name: json.dumps(value)
        for name, value in (("VERSION", version), ("PAGE", page), ("PRECACHE", precache))
    }
    bundle = {
        "entries": {"sw": _BROWSER / "service-worker.js"},
        "options": {"bundle": True, "define": define},
    }
    service_worker = node.run("bundle.js", {"web": _WEB, "bundles": [bundle]})["files"]["sw.js"]
    return {
        **packed.files,
        **files,
        ".nojekyll": b"",
        "index.html": page.encode(),
        "sw.js": service_worker["text"].encode(),
    }


def _client(node: Node, define: dict[str, str]) -> tuple[Files, list[str], list[str]]:
    """The version's files, the scripts that the first page needs, and the npm packages in them."""
    module = {"bundle": True, "format": "esm", "define": define}
    # A module that is imported by a computed name would be missing from the app.
    followed = {"logOverride": {"unsupported-dynamic-import": "error"}}
    page = {"main": _BROWSER / "start.js", "backend/backend": _WEB / "backend/backend.js"}
    sheets = {
        path.relative_to(_WEB).with_suffix("").as_posix(): path for path in _WEB.rglob("*.css")
    }
    bundles = [
        {
            "entries": page,
            "root": "./",
            "options": module | {"splitting": True, "chunkNames": "part-[hash]"} | followed,
        },
        {
            "entries": {"backend/device/worker": _WEB / "backend/device/worker.js"},
            "root": "../../",
            "options": module,
        },
        {"entries": {"guard": _WEB / "guard.js"}, "options": {"target": "es5"}},
        {"entries": sheets, "options": {}},
    ]
    made = node.run("bundle.js", {"web": _WEB, "bundles": bundles})
    files = {name: file["text"].encode() for name, file in made["files"].items()}
    for path in _WEB.rglob("[!.]*.*"):
        if path.parent != _WEB and path.suffix not in (".js", ".css", ".ts"):
            files[path.relative_to(_WEB).as_posix()] = path.read_bytes()
    for path in runtime.PACKAGE.glob("words/*/*.json"):
        words = json.dumps(json.loads(path.read_bytes()), ensure_ascii=False, separators=(",", ":"))
        files[path.relative_to(runtime.PACKAGE).as_posix()] = words.encode()
    return files, made["files"]["main.js"]["imports"], made["packages"]


def _page(
    template: str, version: str, client: Files, preload: list[str], server: str | None
) -> str:
    """The served page's HTML, pointed at this version and marked as the app."""

    def moved(link: re.Match[str]) -> str:
        return f'{link[1]}="{version}/{link[2]}"' if link[2] in client else link[0]

    page = re.sub(r' *<link rel="modulepreload".*\n', "", template)
    # The guard and its words go in the page, which is there even when no other file is.
    guard = client["guard.js"].strip()
    page = page.replace('<script src="guard.js"></script>', "<script></script>")
    page = re.sub(r'\b(href|src)="([^"]+)"', moved, page)
    page = page.replace("<script></script>", f"<script>{guard.decode()}</script>")
    notices = {
        name.split("/")[1]: json.loads(data)
        for name, data in sorted(client.items())
        if name.endswith("/guard.json")
    }
    # In single quotes, which leaves JSON's many double ones as they are.
    carried = html.escape(json.dumps(notices, ensure_ascii=False), False).replace("'", "&#39;")
    first = [
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(server)}">',
        f'<meta name="trashcards-app" content="{html.escape(server or "")}">',
        f"<meta name=\"trashcards-guard\" content='{carried}'>",
    ]
    last = [f'  <link rel="modulepreload" href="{version}/{name}">\n  ' for name in preload]
    page = page.replace(first[0], "\n    ".join(first))
    page = page.replace("script-src 'self'", f"script-src 'self' '{_hash(guard)}'")
    return page.replace("</head>", "".join(last) + "</head>")


def _policy(server: str | None) -> str:
    if server is None:
        return _POLICY
    scheme, host, *_ = urlsplit(server)
    # A policy has no way to write an IPv6 address, or a name with other characters.
    place = f"//{host}" if re.fullmatch(r"[a-z0-9.-]+(:\d+)?", host) else ""
    return f"{_POLICY}; connect-src 'self' {scheme}:{place} {scheme.replace('http', 'ws')}:{place}"


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
