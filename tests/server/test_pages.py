"""The client's scripts are served without their comments, and otherwise as they are."""

import json
import subprocess
from pathlib import Path

from tests.support.server import DIRECT

ROOT = Path(__file__).parents[2]
WEB = ROOT / "src" / "trashcards" / "web"
MINIFY = """
const {transformSync} = require("esbuild");
const scripts = JSON.parse(require("fs").readFileSync(0, "utf8"));
const minify = (text) => transformSync(text, {minifyWhitespace: true}).code;
console.log(JSON.stringify(scripts.map(minify)));
"""


def minified(scripts):
    run = subprocess.run(
        ["node", "-e", MINIFY], input=json.dumps(scripts).encode(), cwd=ROOT, capture_output=True
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_a_served_script_is_the_same_program_on_the_same_lines(server):
    paths = sorted(WEB.rglob("*.js"))
    sources, served = [path.read_text("utf-8") for path in paths], []
    for path in paths:
        with DIRECT.open(server.url + path.relative_to(WEB).as_posix()) as response:
            served.append(response.read().decode())
    assert minified(served) == minified(sources)
    assert [text.count("\n") for text in served] == [text.count("\n") for text in sources]
    assert sum(map(len, served)) < 0.85 * sum(map(len, sources))
