"""All that pystylo says. Each topic's module turns plain values into `Message`s, and imports no other package."""
# ruff: noqa: F401

from pystylo.wording.english import counted, listing, sentence, series
from pystylo.wording.message import Mention, Message, Role, as_flags, cite, embed, option

finding, left_out, reading = Role.FINDING.says, Role.LEFT_OUT.says, Role.READING.says
caution, method = Role.CAUTION.says, Role.METHOD.says
