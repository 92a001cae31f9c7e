"""Settings for a process that is pystylo's alone. The library leaves a user's process as it is."""

import ctypes
import errno
import gc
import io
import os
import re
import sys
from pathlib import Path

from pystylo.cli.imports import trim_imports

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h


def prepare() -> None:
    """To be called before NumPy is imported."""
    if sys.getfilesystemencoding() == "ascii":  # names of files and options would be undecodable
        os.execv(sys.executable, [sys.executable, "-X", "utf8", "-m", "pystylo", *sys.argv[1:]])
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows writes to a file or a pipe in a code page that lacks most letters.
            is_narrow = os.name == "nt" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if is_narrow else None, errors="backslashreplace")
    gc.set_threshold(200_000)  # imports and tokenising make many objects and little garbage
    sys.setswitchinterval(0.0005)  # worker threads need the interpreter only briefly, between kernels
    for threads in "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS":
        os.environ.setdefault(threads, "1")  # the last digits depend on these threads, which also compete with ours
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # so that NumPy can reuse what Arrow frees
    # A stopped run exits at once, and leaves its workers' semaphores to the process that is there to tidy them away.
    sys.warnoptions.append("ignore:resource_tracker")
    if _is_zen_4() and "NPY_ENABLE_CPU_FEATURES" not in os.environ:
        os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", "X86_V4 AVX512_ICL")
    trim_imports()
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)  # what one thread frees, another can use
        mallopt(_M_MMAP_THRESHOLD, 4 << 20)  # whole arrays go back to the system at once,
        mallopt(_M_TRIM_THRESHOLD, 32 << 20)  # and a batch's are kept for the next batch


def say(text: str = "", end: str = "\n") -> None:
    """Print to a reader who may have left, as `head` does. The results are saved all the same."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's word for it
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_zen_4() -> bool:
    """On these processors NumPy sorts five times as slowly with AVX-512 as without (numpy/x86-simd-sort#6)."""
    if not (about := Path("/proc/cpuinfo")).exists():
        return False
    with about.open() as file:
        return bool(re.search(r"AuthenticAMD\ncpu family\s*: 25\n", file.read(200)))
