import nbformat
from nbclient import NotebookClient

from playground.files.assets import ASSETS


def test_the_example_notebook_runs_with_no_display(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    notebook = nbformat.read(ASSETS / "notebooks" / "regret.ipynb", as_version=4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in cells), "outputs are not committed"
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [kind for cell in cells for output in cell.outputs for kind in output.get("data", ())]
    assert (shown.count("image/svg+xml"), shown.count("image/png")) == (3, 1)
    assert "'ftl': 50.0" in cells[2].outputs[0].data["text/plain"]
    assert (tmp_path / "perceptron.pdf").read_bytes().startswith(b"%PDF")
