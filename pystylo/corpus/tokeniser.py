"""What counts as a word."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

import regex

from pystylo.corpus.annotation import unannotated
from pystylo.corpus.segmenting import GLUE, SEAM, segmented
from pystylo.corpus.spelling import composed, lower_case, plain_letters, plain_marks, respelt, without_diacritics
from pystylo.support.errors import InputError, choose
from pystylo.wording import option

_LETTERS = r"[\p{L}\p{M}]*+"
_JOINER = r"[\u200c\u200d]+(?=\p{L})"
_HYPHEN = r"(?<!-)-(?!-)"
_CLITIC = r"'(?<=[\p{L}\p{M}]')(?=(?i:[tsdm]|ll|ve|em|im|re)(?!\w))"  # as in stylo, `_` does not end a word
_NUMBER = r"\p{Nd}++(?:[.,]\p{Nd}++)*"
_PUNCTUATION = r"[\p{P}\p{S}]"

# What each rule lets stand between the letters of a word.
WORD_PATTERNS = {"letters": [], "english": [_HYPHEN, _CLITIC], "contractions": [_CLITIC], "latin": [], "spaced": []}
NUMBER_RULES = ("drop", "keep", "placeholder")
DEFAULT_TOKENS = "letters"

_LATIN_SPELLING = {"v": "u", "V": "U", "j": "i", "J": "I"}
# In Ukrainian, Belarusian, Uzbek and Guarani an apostrophe spells a sound, and does not join two words.
_APOSTROPHE_IN_WORDS = ("uk", "be", "uz", "gn")

WILD_CARD = "\ua66e"  # a letter that no text holds, which can stand for `*` in a phrase

# Text that a user's tokeniser passed over is kept for quoting, behind this invisible character.
PASSED_OVER = "\u2063"
_WHOLE_PIECE = rf"(?m:^[^{PASSED_OVER}\n].*)"

Splitter = Callable[[str], Iterable[str]]


@dataclass(frozen=True)
class Tokeniser:
    """`tokens` names a rule in `WORD_PATTERNS`, or is a function from a text to its tokens.

    `language` is an ISO code, which a corpus fills in from its own.

    >>> Tokeniser("english", keep_punctuation=True, numbers="placeholder").words("Don’t pay 3.50!")
    ["don't", 'pay', '0', '!']
    """

    tokens: str | Splitter = DEFAULT_TOKENS
    keep_case: bool = False
    keep_punctuation: bool = False
    numbers: str = NUMBER_RULES[0]
    fold_diacritics: bool = False
    token_pattern: str | None = None
    language: str | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        if isinstance(self.tokens, str):
            object.__setattr__(self, "tokens", choose(self.tokens, WORD_PATTERNS, f"rule for {option('tokens')} named"))
        object.__setattr__(self, "numbers", choose(self.numbers, NUMBER_RULES, f"rule for {option('numbers')} named"))
        if self.token_pattern is not None:
            _check_pattern(self.token_pattern)

    @property
    def segments(self) -> bool:
        """Whether scripts without spaces are cut into words."""
        return isinstance(self.tokens, str) and self.tokens != "spaced" and self.token_pattern is None

    def _word_pattern(self, rule: str) -> str:
        links = [_JOINER, *WORD_PATTERNS[rule]]
        if self.language in _APOSTROPHE_IN_WORDS:
            links.append(r"'(?=\p{L})")
        word = rf"\p{{L}}{_LETTERS}(?:(?:{'|'.join(links)}){_LETTERS})*"
        return f"(?:{_HYPHEN})?{word}" if rule == "english" else word

    @cached_property
    def _scanner(self) -> "regex.Pattern[str]":
        """Its last group takes part where a token or a line end is matched."""
        if callable(self.tokens):
            return regex.compile(rf"({_WHOLE_PIECE}|\n)|\S")
        kept = [] if self.numbers == "drop" else [_NUMBER]
        if self.keep_punctuation:
            kept.append(_PUNCTUATION)
        if self.token_pattern is None:
            return regex.compile("(" + "|".join([self._word_pattern(self.tokens), *kept]) + r"|\n)|\S")
        flags = 0 if self.keep_case else regex.IGNORECASE
        return regex.compile("(?:" + "|".join([self.token_pattern, *kept]) + r")(?P<token>)|\S", flags)

    def normalise(self, text: str) -> str:
        """The spelling in which words are counted."""
        text = plain_marks(plain_letters(text))
        if self.language in _APOSTROPHE_IN_WORDS:
            text = text.replace("\u02bb", "'")  # a letter of its own in Hawaiian
        if self.tokens == "latin":
            text = respelt(text, _LATIN_SPELLING)
        if not self.keep_case:
            text = lower_case(text, self.language)
        if self.fold_diacritics:
            text = without_diacritics(text)
        return regex.sub(_NUMBER, "0", text, concurrent=False) if self.numbers == "placeholder" else text

    def scan(self, lines: str) -> list[str]:
        """The words and line ends in order, with an empty string for each character that parts words."""
        lines = self.normalise(unannotated(lines).replace(GLUE, ""))
        if self.token_pattern is None or callable(self.tokens):
            return self._scanner.findall(lines, concurrent=False)
        found = []  # a user's pattern gets one line at a time, since it might match a line end
        for line in lines.split("\n"):
            found += [match[0] if match["token"] == "" else "" for match in self._matches(line)]
            found.append("\n")
        return found[:-1]

    def cut(self, piece: str, first: int, stop: int) -> str:
        """The part of a piece of text that holds its words from `first` up to `stop`."""
        piece = composed(piece)
        last_group = self._scanner.groups
        starts = [m.start() for m in self._matches(plain_marks(piece)) if m[last_group] is not None]
        bounds = [0, *starts[1:], len(piece)]
        return piece[bounds[min(first, len(starts))] : bounds[min(stop, len(bounds) - 1)]]

    def words(self, text: str) -> list[str]:
        """The words of a short text, such as a phrase to look for."""
        if callable(self.tokens):
            text = respace(text, self.tokens)
        elif self.segments:
            text = segmented(text).replace(SEAM + WILD_CARD, WILD_CARD).replace(WILD_CARD + SEAM, WILD_CARD)
        return [word for word in self.scan(text.replace(" ", "\n")) if word.strip()]

    def _matches(self, text: str) -> "Iterable[regex.Match[str]]":
        return self._scanner.finditer(text, concurrent=False)


def respace(text: str, splitter: Splitter) -> str:
    """The text with a space around each of the splitter's tokens, and what lies between them marked."""
    pieces, cursor, folded = [], 0, text.lower()
    for token in filter(str.strip, splitter(text)):
        # A tokeniser may respell a token; looking only nearby keeps a later twin from being taken for it.
        found = folded.find(token.lower(), cursor, cursor + len(token) + 80)
        if found >= 0:
            pieces += [PASSED_OVER + passed for passed in text[cursor:found].split()]
            cursor = found + len(token)
        pieces.append("\u00a0".join(token.split()))
    return " ".join(pieces)


def _check_pattern(pattern: str) -> None:
    given = option("token_pattern", pattern)
    try:
        matches_nothing = regex.fullmatch(pattern, "")
    except regex.error as error:
        raise InputError(f"{given} is not a regular expression: {error}.") from None
    if matches_nothing:
        raise InputError(f"{given} matches an empty string. Use + in place of *.")
    if regex.search(r" |\\s", regex.sub(r"\[\^[^\]]*\]|\\\\", "", pattern)):
        raise InputError(
            f"{given} looks for white space, but it is matched only between white spaces. "
            "For tokens that span them, give `pystylo.read` a function as its `tokens`."
        )
