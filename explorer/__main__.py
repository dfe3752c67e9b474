"""Entry point: the window, or one command."""

import multiprocessing
import sys
from pathlib import Path

lazy from explorer.cli.main import run
lazy from explorer.gui.launch import launch


def main() -> None:
    # In a frozen application, workers start through this function too.
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if not arguments or (len(arguments) == 1 and arguments[0].lower().endswith(".thesaurus")):
        sys.exit(launch(Path(arguments[0]) if arguments else None))

    run(arguments)


if __name__ == "__main__":
    main()
