"""`ride-the-bus --version`."""

import typer


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"ride-the-bus {version('ride-the-bus')}")
        raise typer.Exit
