"""The `pystylo` command. It imports next to nothing before it is ready for Ctrl-C."""

import atexit
import os
import signal
import sys


def start() -> None:
    """Set the process up for one run, and do it."""
    received: list[int] = []
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # the first to be registered is the last to be called

    def stop(number: int, frame: object) -> None:
        received.append(number)
        if not isinstance(sys.exception(), KeyboardInterrupt):  # or it would break into the tidying up
            raise KeyboardInterrupt

    try:
        for name in "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK":
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), stop)
        from pystylo.cli.process import prepare

        prepare()
        statuses.append(main(sys.argv[1:]))
    except BaseException:  # an interrupted import may surface as any error
        if not received:
            raise
        os.write(2, b"pystylo: interrupted.\n")
        os._exit(128 + received[0])  # files are tidied away by now, and threads may still be deep in a computation
    sys.exit(statuses[0])


def _leave(statuses: list[int]) -> None:
    """Once threads have ended and all is tidied up, there is no need to free each object and module."""
    if statuses:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(statuses[0])


def main(arguments: list[str]) -> int:
    """Run a command line, and return the exit status."""
    from pystylo.cli.commands import run_command

    return run_command(arguments)
