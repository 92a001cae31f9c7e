"""What became of each file, and of the words in it."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from pystylo.reading.cleaning.removed import JOINED
from pystylo.reading.documents import Remark
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import reading_files as say


class Record:
    def __init__(self) -> None:
        self.notes: list[Message] = []
        self._files: list[tuple[str, str, int, str]] = []
        self._remarks: dict[Remark, dict[str, None]] = defaultdict(dict)
        self._removed: dict[str, Counter[str]] = defaultdict(Counter)  # for each rule, the words of each file

    def use(self, file: str, read_as: str, documents: int = 0) -> None:
        self._files.append((file, read_as, documents, ""))

    def leave_out(self, file: str, reason: str) -> None:
        self._files.append((file, "", 0, reason))

    def remark(self, file: str, remark: Remark) -> None:
        self._remarks[remark][file] = None

    def remove(self, file: str, words: Mapping[str, int]) -> None:
        for rule, number in words.items():
            if number > 0:
                self._removed[rule][file] += number

    def files(self) -> Table:
        return Table.of_rows(["file", "read_as", "documents", "left_out"], sorted(self._files))

    def removed(self) -> Table:
        rows = [(rule, file, words) for rule, _ in self._totals() for file, words in self._removed[rule].items()]
        return Table.of_rows(["rule", "file", "words"], rows)

    def _totals(self) -> list[tuple[str, int]]:
        return Counter({rule: files.total() for rule, files in self._removed.items()}).most_common()

    def messages(self) -> list[Message]:
        """The notes, with one for each reason to leave files out, one for each remark, and the words removed."""
        left_out = defaultdict(list)
        for file, _, _, reason in self._files:
            if reason:
                left_out[reason].append(file)
        said = [say.files_not_read(files, reason) for reason, files in left_out.items()]
        said += [remark.say(list(files), *remark.details) for remark, files in self._remarks.items()]
        totals = dict(self._totals())
        if joined := totals.pop(JOINED, 0):
            said.append(say.words_joined(list(self._removed[JOINED]), joined))
        if totals:
            said.append(say.words_removed(totals))
        return said + self.notes
