"""Commands as they are typed on this system."""

import os
import re
import shlex

_ON_WINDOWS = os.name == "nt"


def shell_word(text: str) -> str:
    """Quoted only where a shell needs it; `shlex` alone would also quote Lithuanian letters."""
    if not _ON_WINDOWS:
        return text if re.fullmatch(r"[\w@%+=:,./-]+", text) else shlex.quote(text)
    if re.fullmatch(r"[\w+=:./\\-]+", text):
        return text
    # cmd.exe knows only double quotes. Before a quote, a backslash would escape it.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", text).replace('"', '""') + '"'
