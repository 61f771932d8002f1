"""The example notebook, and the progress bar, in a real Jupyter kernel."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]


class Client(NotebookClient):
    """Also keeps the updates to displays, which a notebook's file does not."""

    def process_message(self, msg, cell, cell_index):
        if msg["msg_type"] == "update_display_data":
            self.updates.append(msg["content"]["data"]["text/html"])
        return super().process_message(msg, cell, cell_index)


@pytest.fixture(params=[".", "tests/fixtures/release-1.1.0"])
def client(request, tmp_path, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    client = Client(nbformat.read(ROOT / request.param / "examples/first_bot.ipynb", as_version=4))
    client.updates = []
    return client


def test_the_notebook_runs_and_shows_what_its_words_say(client):
    notebook = client.nb
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells), "clear the outputs"
    notebook.cells.append(nbformat.v4.new_code_cell("print(answer.significant.tolist())"))
    notebook.cells.append(nbformat.v4.new_code_cell("print(answer.low.iloc[0] > 0)"))
    cells = [cell for cell in client.execute().cells if cell.cell_type == "code"]
    assert [cell.outputs[0].text for cell in cells[-2:]] == ["[True, False]\n", "True\n"]
    assert "stderr" not in {output.get("name") for cell in cells for output in cell.outputs}

    results = [c for c in cells if re.match(r"trashcards\.|result$", c.source.splitlines()[-1])]
    assert len(results) == 6
    for cell in results:
        *bars, shown = (output.data for output in cell.outputs)
        assert "<table" in shown["text/html"]
        assert "data:image/svg+xml" in shown["text/html"]
        assert "<" not in shown["text/plain"].replace("p < ", "")
        assert not any(bar["text/html"] for bar in bars)
    assert any(re.search(r"<progress .* Playing 6,000 games: \d+%", bar) for bar in client.updates)
