"""What the core may import. It has to run in a browser, and `import trashcards` has to be light."""

import sys

import grimp
import pytest

CORE = ("engine", "files", "record", "house_rules", "bots", "hosting")
# Loaded only when a file is read.
EXCEPTIONS = {("trashcards.files", "chardet")}
# Nothing for sockets, files or waiting. `os` gives random bytes, and `time` a default clock.
FOR_HOSTING = {
    "base64", "collections", "contextlib", "dataclasses", "functools", "hashlib", "json", "math",
    "os", "re", "time", "types", "typing", "unicodedata",
}  # fmt: skip


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph(
        "trashcards",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )


def within(graph, *names):
    roots = [f"trashcards.{name}." for name in names]
    return {module for module in graph.modules if f"{module}.".startswith(tuple(roots))}


def outside_imports(graph, modules):
    return {
        (module, imported)
        for module in modules
        for imported in graph.find_modules_directly_imported_by(module)
        if not imported.startswith("trashcards")
    }


def test_the_core_and_all_that_it_imports_use_only_the_standard_library(graph):
    core = within(graph, *CORE)
    reached = core.union(*map(graph.find_upstream_modules, core))
    assert "trashcards.analysis.review" in reached
    found = outside_imports(graph, reached)
    assert {pair for pair in found if pair[1] not in sys.stdlib_module_names} <= EXCEPTIONS


def test_hosting_imports_nothing_that_does_io(graph):
    assert {name for _, name in outside_imports(graph, within(graph, "hosting"))} <= FOR_HOSTING
