"""All that pystylo says. Each topic's module turns plain values into `Message`s, and imports no other package."""

from pystylo.wording.english import counted, listing, sentence, series
from pystylo.wording.message import (
    Mention,
    Message,
    Role,
    as_flags,
    caution,
    cite,
    embed,
    finding,
    left_out,
    method,
    option,
    reading,
)

__all__ = [
    "Mention",
    "Message",
    "Role",
    "as_flags",
    "caution",
    "cite",
    "counted",
    "embed",
    "finding",
    "left_out",
    "listing",
    "method",
    "option",
    "reading",
    "sentence",
    "series",
]
