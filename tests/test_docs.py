"""The manual's examples run, and its links lead somewhere."""

import re
import tomllib
from pathlib import Path

import pytest

import chronotable

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def examples(name, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / name).read_text(encoding="utf-8"), re.S)
    assert found
    return found


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_the_python_examples_run(name):
    for code in examples(name, "python"):
        exec(compile(code, name, "exec"), {})


def test_the_example_request_starts_a_table(server):
    (request,) = examples("docs/http.md", "json")
    assert server.http.post("/api/tables", content=request).json()["seats"][1] == {"token": None}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)$", prose(target), re.M)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_readme_lists_every_page_and_the_manual_every_public_name():
    readme, manual = prose(PAGES[0]), prose(ROOT / "docs" / "python.md")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    assert [name for name in chronotable.__all__ if name not in manual] == []


def test_the_map_of_the_rulebooks_names_files_that_exist():
    for part in prose(ROOT / "docs" / "rulebooks.md").split("\nIn `")[1:]:
        game = part.partition("`")[0]
        for row in re.findall(r"^\|.*`.*\|$", part, re.M):
            for folder, cell in zip(["src/chronotable", "tests"], row.split("|")[2:4], strict=True):
                for name in re.findall("`(.*?)`", cell):
                    assert (ROOT / folder / "games" / game / name).exists(), name


def test_the_architecture_orders_the_layers_as_the_linter_holds_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    section = prose(ROOT / "docs" / "architecture.md").split("\n## ")[1]
    layers = re.findall(r"^\| `(\w+)", section, re.M)
    assert layers == project["tool"]["importlinter"]["contracts"][0]["layers"]
