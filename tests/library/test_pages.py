"""Every Python example in the README and the docs runs, and prints what its page shows.

A page's examples share their names, in order. A `pycon` block is a doctest. A `python` block must
print exactly the `text` block that follows it, or nothing if there is none.
"""

import doctest
import io
import re
from contextlib import redirect_stdout
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = re.compile(
    r"^```(?P<kind>python|pycon)\n(?P<code>(?:.*\n)*?)```\n(?:\n```text\n(?P<shown>(?:.*\n)*?)```)?",
    re.MULTILINE,
)
WITH_EXAMPLES = {path for path in ROOT.glob("docs/*.md") if EXAMPLE.search(path.read_text("utf-8"))}
PAGES = sorted({ROOT / "README.md", ROOT / "docs/library.md", *WITH_EXAMPLES})


def run_examples(text, name="page"):
    """How many examples ran."""
    names, examples = {"__name__": "__main__"}, list(EXAMPLE.finditer(text))
    for example in examples:
        line = text.count("\n", 0, example.start("code"))
        with redirect_stdout(io.StringIO()) as printed:
            if example["kind"] == "python":
                exec(compile("\n" * line + example["code"], name, "exec"), names)
            else:
                test = doctest.DocTestParser().get_doctest(example["code"], names, name, name, line)
                doctest.DocTestRunner(verbose=False).run(test, clear_globs=False)
                names.update(test.globs)
        shown = example["shown"] if example["kind"] == "python" else None
        assert printed.getvalue() == (shown or ""), f"{name}, line {line}: {printed.getvalue()}"
    return len(examples)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_and_print_what_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    # Counted apart, so that a block that is indented or marked otherwise is not passed over.
    assert run_examples(text, str(page)) == len(re.findall(r"``` *py", text, re.IGNORECASE))


@pytest.mark.parametrize(
    "page",
    [
        "```python\nprint(1)\n```\n\n```text\n2\n```\n",
        "```python\nprint(1)\n```\n",
        "```pycon\n>>> 1\n2\n```\n",
        "```pycon\n>>> 1 / 0\n```\n",
    ],
)
def test_a_wrong_example_is_caught(page):
    with pytest.raises(AssertionError, match="page, line 1"):
        run_examples(page)
