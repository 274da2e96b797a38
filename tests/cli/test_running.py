import io
import os
import subprocess
import sys
from importlib.metadata import version

import pytest
import typer

from ride_the_bus.cli import main
from ride_the_bus.cli.running import run
from ride_the_bus.engine.errors import BadInput


def status_after(error):
    app = typer.Typer()

    @app.command()
    def fail():
        raise error

    return run(app, [])


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"ride-the-bus {version('ride-the-bus')}\n"


@pytest.mark.parametrize(("words", "shown"), [("-h", "Commands:"), ("play -h", "[NAME]...")])
def test_short_help(words, shown, capsys):
    assert main(words.split()) == 0
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize("word", ["deal", "--loud"])
def test_a_usage_error_is_one_line(word, capsys):
    assert main([word]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith("ride-the-bus: No such ")


def test_a_refusal_is_one_line_with_no_control_characters(capsys):
    assert status_after(BadInput("No\nsuch\x1bcard.")) == 2
    assert capsys.readouterr().err == "ride-the-bus: No such card.\n"


def test_ctrl_c_is_quiet(capsys):
    assert status_after(KeyboardInterrupt()) == 130
    assert capsys.readouterr().err == ""


def test_an_ascii_terminal_gets_question_marks_for_what_it_lacks(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stderr", terminal)
    status_after(BadInput("“Zoë…” holds 9♥ 🚌"))
    assert terminal.buffer.getvalue() == b"ride-the-bus: ?Zo??? holds 9? ?\n"


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "ride_the_bus", "--version"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_starting_imports_nothing_heavy():
    probe = "import sys, ride_the_bus.cli; print({'rich', 'multiprocessing'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
