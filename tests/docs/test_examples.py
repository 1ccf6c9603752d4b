"""Each page's commands and Python are run in order, in a folder of its own. stand_ins.py has what is changed."""

import re
import runpy
import shlex
import shutil
import sys
from contextlib import chdir
from pathlib import Path

import click
import numpy as np
import pytest

import blockjudge
from blockjudge.cli import main
from tests.absent import require_extra
from tests.browser import Server
from tests.docs import folder
from tests.docs.pages import PAGES, ROOT, blocks
from tests.docs.stand_ins import ADDED, ONLY_PARSED, OTHER_PROGRAMS, RATED, REPLACED, SAVED
from tests.surveys.kit import house

REPLACEABLE = re.compile("|".join(map(re.escape, REPLACED)))
HOST = re.compile(
    r"""(?:://(?:\w+@)?|--(?:host|server|cluster|server\.address)[ =](?!\w+://)|Server\(["'])([^\s:/"']+)"""
)
SERVED = []  # A server takes seconds to start, so a command that several pages give is run once.


def given():
    """Names that the Python examples take for granted."""
    votes, grid = folder.votes(), np.ones((2, 2, 2), int)
    tables = {"people": votes, "judge": votes.query("rater == 'r1'")}
    code = "await placeItem(bot, 'sandstone', bot.entity.position.offset(1, 0, 0));"
    return {
        "blockjudge": blockjudge,
        "numpy": np,
        "build": house(5),
        "array": grid,
        "grid": grid,
        "code": code,
    } | tables


def commands(block):
    lines = block.text.replace("\\\n", " ").splitlines()
    return [command for line in lines if (command := re.sub(r"(^|\s)#.*", "", line).strip())]


def examples(page):
    for block in blocks(page):
        yield from commands(block) if block.language == "sh" else [block.text] if block.language == "python" else []


def parse(words):
    command = main
    while isinstance(command, click.Group):
        command, words = command.commands[words[0]], words[1:]
    return command.name, command.make_context(command.name, words, **main.context_settings).params


def start(*words, **options):
    with Server(*words, **options) as server:
        assert "Traceback" not in server.output


def serve(words):
    if (meaning := parse(list(words))) not in SERVED:
        start(*words)
        SERVED.append(meaning)


class Reader:
    def __init__(self, page, fixture):
        self.page, self.fixture, self.names = page, fixture, given()

    def __getitem__(self, name):
        """For `format_map`, so that a server starts only when a page speaks of it."""
        return self.fixture(name)

    def follow(self, block):
        named = re.match(r"# (\w+\.py)\n", block.text)
        if name := named[1] if named else SAVED.get((self.page.name, block.language)):
            Path(name).write_text(block.text, encoding="utf-8")
        elif block.language == "python":
            self.python(block.text)
        elif block.language == "sh":
            with chdir("."):  # A `cd` lasts to the end of its block.
                for line in commands(block):
                    self.shell(line)

    def replaced(self, text):
        text = REPLACEABLE.sub(lambda found: REPLACED[found[0]].format_map(self), text)
        assert set(HOST.findall(text)) <= {"127.0.0.1"}, f"Give this address a stand-in: {text}"
        return text

    def python(self, text):
        if text.startswith(tuple(ONLY_PARSED)):
            compile(text, self.page.name, "exec")
        else:
            exec(compile(self.replaced(text), self.page.name, "exec"), self.names)

    def shell(self, line):
        if line.startswith(OTHER_PROGRAMS):
            return
        if line.startswith(tuple(ONLY_PARSED)):
            parse(shlex.split(line)[1:])
            return
        if "diffusion-bc" in line:
            require_extra("bc", "torch")
        added = "".join(f" {options}" for name, options in ADDED.items() if line.startswith(f"blockjudge {name}"))
        words = shlex.split(self.replaced(line) + added)
        match [str(each) for word in words for each in (sorted(Path().glob(word)) if "*" in word else [word])]:
            case ["blockjudge", "survey", study, *options]:
                serve(["survey", study, *options])
                folder.vote(Path(study))
            case ["blockjudge", "dashboard", *rest]:
                serve(["dashboard", *rest])
            case ["blockjudge", *rest]:
                result = self.fixture("run")(*rest)
                assert result.exit_code == 0, f"{line}\n{result.output}"
            case ["streamlit", "run", script, *rest]:
                program = (sys.executable, "-m", "streamlit", "run")
                start(ROOT / script, *rest, program=program, port_option="--server.port={}")
            case ["python", script]:
                runpy.run_path(script, run_name="__main__")
            case ["cp", source, target]:
                shutil.copy(source, target)
            case ["cd", target]:
                self.fixture("monkeypatch").chdir(target)
            case _:
                pytest.fail(f"Teach this test to run it, or list it in stand_ins.py: {line}")


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_a_reader_can_follow_the_page(page, furnished, provider, tmp_path, monkeypatch, request):
    if page.name == "tutorial.md":
        folder.start_tutorial(tmp_path)
    else:
        shutil.copytree(furnished, tmp_path, dirs_exist_ok=True)
    if page.name in RATED:
        folder.vote(tmp_path / "my-study")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())  # Loading a plug-in adds the working folder.
    reader = Reader(page, request.getfixturevalue)
    for block in blocks(page):
        reader.follow(block)


def test_no_stand_in_outlives_its_example():
    written = [example for page in PAGES for example in examples(page)]
    assert [words for words in REPLACED if not any(words in example for example in written)] == []
    assert [start for start in ONLY_PARSED if not any(example.startswith(start) for example in written)] == []


@pytest.mark.parametrize("text", ["--server elsewhere:1", "--host=0.0.0.0", "tcp://elsewhere:1", 'Server("elsewhere")'])
def test_an_address_without_a_stand_in_is_never_run(text):
    with pytest.raises(AssertionError, match="stand-in"):
        Reader(PAGES[0], None).replaced(text)
