"""`python -m ride_the_bus`."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
