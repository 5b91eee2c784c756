import pytest

from tests.support import file_data


@pytest.mark.parametrize(
    ("words", "name", "right"),
    [
        (["autoplay", "game.json", "--adversary", "random"], "b.png", ".json"),
        (["import", "losses", "losses.csv"], "b.csv", ".json"),
        (["grade", "game.json", "mine.json"], "b.xlsx", ".csv"),
    ],
)
def test_no_command_writes_under_another_formats_suffix(run, tmp_path, words, name, right):
    (tmp_path / "losses.csv").write_text("a,b\n0,1\n1,0\n")
    (tmp_path / "mine.json").write_text("{}")
    task = file_data("experts", {"experts": 2}, "ftl") | {"goal": {"score_at_least": 1}}
    outcome = run(*words, "-o", name, game=task)
    assert (outcome.status, (tmp_path / name).exists()) == (2, False)
    assert f"should end in {right}" in outcome.err
