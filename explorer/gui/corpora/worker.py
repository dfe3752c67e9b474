"""Runs a function in a process of its own, so that whatever befalls it, the window lives on.

The worker imports this module, which therefore knows no Qt.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from explorer.errors import Cancelled, ExplorerError
from explorer.progress import Progress

_SECONDS_BETWEEN_CHECKS = 0.05
# Time to tidy up after Cancel. What a build has finished is safe even if it is then killed.
_SECONDS_TO_STOP = 2
_NICENESS = 10


class WorkerDied(ExplorerError):
    """The process ended without an answer. The message is its exit code."""


def run_apart(function: Callable[..., Any], progress: Progress) -> Any:
    """Call `function(progress=...)` in a new process, and relay its status, warnings and result."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, function), name="build")
    with theirs:
        process.start()
    try:
        while True:
            progress.check()
            if not ours.poll(_SECONDS_BETWEEN_CHECKS):
                # Its own workers may hold the pipe open after it has gone.
                if process.is_alive() or ours.poll():
                    continue
                raise EOFError
            match ours.recv():
                case "status", status:
                    progress.report(status)
                case "warning", message:
                    progress.warn(message)
                case "result", result:
                    return result
                case "error", error:
                    raise error
    except (EOFError, OSError) as error:
        process.join(_SECONDS_TO_STOP)
        raise WorkerDied(str(process.exitcode)) from error
    finally:
        ours.close()
        process.join(_SECONDS_TO_STOP)
        process.kill()
        process.join()


def _serve(pipe: Connection, function: Callable[..., Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)  # Browsing goes first.
    stop, sending = threading.Event(), threading.Lock()
    threading.Thread(target=_watch, args=(pipe, stop), daemon=True).start()

    def send(*message: object) -> None:
        with sending, suppress(OSError):
            pipe.send(message)

    progress = Progress(
        on_status=lambda status: send("status", status),
        on_warning=lambda message: send("warning", message),
        cancelled=stop.is_set,
    )
    try:
        send("result", function(progress=progress))
    except Cancelled:
        pass
    except ExplorerError as error:
        send("error", error)
    except (OSError, MemoryError) as error:
        send("error", ExplorerError(str(error) or "There is not enough memory."))
    except BaseException:  # A panic in a native library is no Exception.
        send("error", RuntimeError(f"In the worker process:\n{traceback.format_exc()}"))


def _watch(pipe: Connection, stop: threading.Event) -> None:
    """The window closes its end of the pipe to cancel, and so does its death."""
    with suppress(EOFError, OSError):
        pipe.recv()
    stop.set()
    time.sleep(_SECONDS_TO_STOP)
    os._exit(1)
