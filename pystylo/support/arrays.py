"""Array idioms, and a bridge to Arrow: its own converters import pandas, a tenth of a short run."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def offsets_of(lengths: ArrayLike) -> Array:
    """Where each of some consecutive runs starts, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(np.asarray(lengths), dtype=np.int64)])


def ranges(starts: Array, lengths: Array) -> Array:
    """The ranges `start .. start + length`, one after another."""
    offsets = offsets_of(lengths)
    return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])


def equal_pieces(bounds: Array, pieces: Array) -> tuple[Array, Array]:
    """Where the pieces begin and end, when each stretch between two bounds is cut into so many."""
    whole, number = np.repeat(np.arange(len(pieces)), pieces), ranges(np.zeros_like(pieces), pieces)
    begins, ends = (bounds[whole] + np.diff(bounds)[whole] * n // pieces[whole] for n in (number, number + 1))
    return begins, ends


def run_starts(values: Array) -> Array:
    """Where each run of equal values starts."""
    changes = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=changes[1:])
    return np.flatnonzero(changes)


def distinct(parts: Sequence[Array]) -> Array:
    """The sorted distinct values of some arrays. Several times as fast as `np.unique` on integers."""
    values = np.concatenate(parts)
    values.sort()
    return values[run_starts(values)]


def stable_order(values: Array) -> Array:
    """A stable `argsort` of integers. Sorting each with its place as one number is several times as fast."""
    bits = len(values).bit_length()
    if not len(values) or (int(values.max()) - int(values.min())).bit_length() + bits > 63:
        return np.argsort(values, kind="stable")
    marked = np.subtract(values, values.min(), dtype=np.int64)
    marked <<= bits
    marked |= np.arange(len(values))
    marked.sort()
    return np.asarray(marked & ((1 << bits) - 1))


def turns(owners: Array) -> Array:
    """For each item, how many earlier ones have the same owner."""
    order = stable_order(owners)
    numbers, firsts = np.empty(len(owners), np.int64), run_starts(owners[order])
    numbers[order] = ranges(np.zeros_like(firsts), np.diff(firsts, append=len(owners)))
    return numbers


def portions(sizes: Array, size: int) -> list[slice]:
    """Runs of consecutive items whose sizes add up to about `size`."""
    bounds = [*run_starts(offsets_of(sizes)[:-1] // size).tolist(), len(sizes)]
    return [slice(start, stop) for start, stop in pairwise(bounds)]


def summed(x: Any, groups: Array) -> Any:
    """A row for each group: the sum of its rows of a matrix."""
    from scipy.sparse import csr_array

    places = groups.astype(np.int32), np.arange(len(groups), dtype=np.int32)
    return csr_array((np.ones(len(groups), x.dtype), places)) @ x


def factorise(values: Sequence[str] | Array) -> tuple[list[str], Array]:
    """The distinct strings in code point order, and the place of each value among them."""
    labels = sorted(set(values))
    place = dict(zip(labels, range(len(labels)), strict=True))
    return labels, np.fromiter(map(place.__getitem__, values), np.int32, len(values))


def arrow_strings(strings: Iterable[str]) -> pa.Array:
    encoded = [string.encode("utf-8", "replace") for string in strings]
    buffers = [None, pa.py_buffer(offsets_of(list(map(len, encoded)))), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.large_string(), len(encoded), buffers)


def arrow_numbers(numbers: Array) -> pa.Array:
    buffers = [None, pa.py_buffer(np.ascontiguousarray(numbers))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(numbers.dtype), len(numbers), buffers)


def numpy_numbers(numbers: pa.Array) -> Array:
    return np.from_dlpack(numbers)


def places_among(values: pa.Array, known: pa.Array) -> Array:
    """The place of each value among the known ones, or -1. Hashing is several times as fast as a sorted search."""
    return numpy_numbers(pc.coalesce(pc.index_in(values, known), arrow_numbers(np.array([-1], np.int32))[0]))


class Rows:
    """For a dataclass of arrays that each have an entry for every row."""

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def take(self, rows: Array) -> Self:
        return type(self)(*(values[rows] for values in vars(self).values()))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


class Ragged:
    """Rows of unequal length: row i is `values[offsets[i] : offsets[i + 1]]`."""

    def __init__(self, values: Array, offsets: Array) -> None:
        # Seen as byte strings, rows are copied whole, several times as fast as NumPy gathers values.
        buffers = [None, pa.py_buffer(offsets * values.itemsize), pa.py_buffer(values)]
        self._rows = pa.Array.from_buffers(pa.large_binary(), len(offsets) - 1, buffers)
        self._dtype = values.dtype

    def join(self, rows: Array) -> tuple[Array, Array]:
        """The values of these rows one after another, and their offsets."""
        _, ends, data = self._rows.take(arrow_numbers(rows)).buffers()
        offsets = np.frombuffer(ends, np.int64, len(rows) + 1) // self._dtype.itemsize
        return np.frombuffer(data, self._dtype, offsets[-1]), offsets
