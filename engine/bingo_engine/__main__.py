"""Lets `python -m bingo_engine` stand for `bingo`."""

from .cli import main

if __name__ == "__main__":
    main()
