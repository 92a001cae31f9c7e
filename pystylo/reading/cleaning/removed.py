"""The account of the words that were not counted."""

import re

import regex

from pystylo.corpus.annotation import unannotated

JOINED = "second halves of broken words"
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")


class Removed(dict[str, int]):
    """How many words each rule took out. Here a word is a run of letters, whatever the tokeniser."""

    def __missing__(self, rule: str) -> int:
        return 0

    def tally(self, rule: str, text: str) -> None:
        if words := count_words(text):
            self[rule] += words

    def cut(self, rule: str, pattern: re.Pattern[str], text: str, replacement: str = "") -> str:
        """The text without the pattern's matches."""
        self.tally(rule, " ".join(match[0] for match in pattern.finditer(text)))
        return pattern.sub(replacement, text)


def count_words(text: str) -> int:
    return len(_WORD.findall(unannotated(text), concurrent=False))
