"""Rows as lines of text, made on all cores and a block at a time, so that a large table is never held whole."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pystylo.support.arrays import Array, arrow_numbers, arrow_strings
from pystylo.support.threads import parallel_map

Column = Sequence[Any] | Array
Block = Callable[[slice], Sequence[Column]]  # the columns of some rows; a matrix stands for several

_BLOCK_CELLS = 1 << 15


def delimited(
    block: Block, shape: tuple[int, int], spell: Callable[[Any], str], between: str, end: str
) -> Iterator[bytes]:
    """Arrays of numbers get the fewest digits that read back exactly. `spell` writes every other cell."""
    separator, newline, nothing = arrow_strings([between, end, ""])
    height = max(_BLOCK_CELLS // shape[1], 1)

    def fields(column: Column) -> pa.Array:
        if not (isinstance(column, np.ndarray) and column.dtype.kind in "iuf"):
            return arrow_strings(map(lru_cache(None, typed=True)(spell), column))  # metadata repeats
        numbers = pc.cast(arrow_numbers(column.ravel()), pa.large_string())
        starts = arrow_numbers(np.arange(len(column) + 1) * (column.size // len(column)))
        return pc.binary_join(pa.LargeListArray.from_arrays(starts, numbers), separator)

    def text(first: int) -> bytes:
        rows = pc.binary_join_element_wise(*map(fields, block(slice(first, first + height))), separator)
        _, offsets, data = pc.binary_join_element_wise(rows, nothing, newline).buffers()
        return bytes(memoryview(data)[: np.frombuffer(offsets, np.int64)[len(rows)]])

    return parallel_map(text, range(0, shape[0], height))
