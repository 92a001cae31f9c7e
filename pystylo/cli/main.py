"""The `pystylo` command. It imports next to nothing before it is ready for Ctrl-C."""

import gc
import os
import signal
import sys


def start() -> None:
    """Set the process up for one run, and do it."""
    received: list[int] = []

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
        status = main(sys.argv[1:])
    except BaseException:  # an interrupted import may surface as any error
        if not received:
            raise
        os.write(2, b"pystylo: interrupted.\n")
        os._exit(128 + received[0])  # files are tidied away by now, and threads may still be deep in a computation
    gc.freeze()  # spares the collection at exit
    sys.exit(status)


def main(arguments: list[str]) -> int:
    """Run a command line, and return the exit status."""
    from pystylo.cli.commands import run_command

    return run_command(arguments)
