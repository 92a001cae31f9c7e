"""Texts held as integers, so that Unicode work is done once for each distinct string."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pystylo.corpus.annotation import unannotated
from pystylo.support.arrays import Array, arrow_numbers, arrow_strings, numpy_numbers, offsets_of
from pystylo.support.threads import parallel_map

_LEAST_MERGE = 1 << 20  # distinct pieces


class _Batch(NamedTuple):
    pieces: pa.Array  # the distinct ones
    places: Array  # all of its pieces, as places among those
    lengths: Array  # of each text
    line_ends: Array


@dataclass(frozen=True, eq=False)
class Texts:
    """Texts cut at white space into pieces, such as `“Well,`. Of the white space, only line ends are kept."""

    pieces: pa.Array  # the distinct pieces
    ids: Array  # the pieces of all texts, in order
    offsets: Array  # where each text starts in `ids`
    line_ends: Array  # for each, the place in `ids` of the piece before it

    @classmethod
    def intern(cls, batches: Iterable[Sequence[bytes]]) -> "Texts":
        """Take in a stream of batches of texts in UTF-8."""
        pieces, ids, lengths = arrow_strings([]), bytearray(), [np.empty(0, np.int64)]
        line_ends = [np.empty(0, np.int64)]

        def merge(group: list[_Batch]) -> None:
            nonlocal pieces
            pa.default_memory_pool().release_unused()  # what reading has freed, since merging sets the peak
            known = len(pieces)
            merged = pa.concat_arrays([pieces, *(batch.pieces for batch in group)]).dictionary_encode()
            pieces, numbers = merged.dictionary, numpy_numbers(merged.indices)
            for own, places, sizes, ends in group:
                line_ends.append(ends + len(ids) // numbers.itemsize)
                ids.extend(numbers[known : known + len(own)].take(places).data)  # grows in place
                lengths.append(sizes)
                known += len(own)

        def groups() -> Iterator[list[_Batch]]:
            """Each has more pieces than are known so far, so that merging takes linear time in all."""
            group: list[_Batch] = []
            for batch in parallel_map(_intern_batch, batches):
                group.append(batch)
                if sum(len(b.pieces) + len(b.places) // 32 for b in group) > max(_LEAST_MERGE, 2 * len(pieces)):
                    yield group
                    group = []
            yield group

        with ThreadPoolExecutor(1) as background:
            merging = background.submit(merge, [])
            for group in groups():
                merging.result()
                merging = background.submit(merge, group)
            merging.result()
        pa.default_memory_pool().release_unused()
        return cls(pieces, np.frombuffer(ids, np.int32), offsets_of(np.concatenate(lengths)), np.concatenate(line_ends))

    def merged(self, starts: Sequence[bool]) -> "Texts":
        """With each text that is not marked as a start joined to the one before."""
        return replace(self, offsets=self.offsets[np.array([*starts, True])])

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def ids_of(self, text: int) -> Array:
        return self.ids[self.offsets[text] : self.offsets[text + 1]]

    def spell(self, ids: Array, offsets: Array) -> list[str]:
        """Each run of pieces between two offsets, with spaces between them."""
        runs = pa.LargeListArray.from_arrays(arrow_numbers(offsets), self.pieces.take(arrow_numbers(ids)))
        return list(map(unannotated, pc.binary_join(runs, arrow_strings([" "])[0]).to_pylist()))

    def __getitem__(self, text: int) -> str:
        ids = self.ids_of(text)
        return self.spell(ids, offsets_of([len(ids)]))[0].strip()


def _intern_batch(texts: Sequence[bytes]) -> _Batch:
    data = np.frombuffer(b" ".join([b"", *texts, b""]), np.uint8)
    is_space = (data == 32) | (data - np.uint8(9) < 5)
    bounds = np.flatnonzero(np.append(is_space[:-1] > is_space[1:], True))
    bounds += 1
    # A piece is first taken with the white space after it, since that needs no copy.
    spaced = pa.Array.from_buffers(pa.large_string(), len(bounds) - 1, [None, pa.py_buffer(bounds), pa.py_buffer(data)])
    encoded = spaced.dictionary_encode()
    starts, breaks = offsets_of([len(text) + 1 for text in texts]) + 1, np.flatnonzero(data == 10)
    firsts, line_ends = bounds.searchsorted(starts), bounds.searchsorted(breaks) - 1
    is_own = line_ends >= firsts[starts.searchsorted(breaks, "right") - 1]  # and not above a text's first piece
    pieces = pc.ascii_rtrim_whitespace(encoded.dictionary)
    return _Batch(pieces, numpy_numbers(encoded.indices), np.diff(firsts), line_ends[is_own])
