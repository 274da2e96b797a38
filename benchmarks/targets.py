"""Printing a figure beside its target."""


def report(name: str, figure: float, at_most: float | None, unit: str) -> None:
    line = f"{name:<62} {figure:7.2f} {unit:<2}"
    if at_most is not None:
        line += f"  target {at_most:g} {unit}: {'met' if figure <= at_most else 'MISSED'}"
    print(line)
