"""Free room on a panel, for labels that must not overlap."""

import numpy as np

from pystylo.support.arrays import Array


class Space:
    """Places are complex numbers, in inches. A box is its centre and half of its width and height."""

    def __init__(self, width: float = np.inf, height: float = np.inf) -> None:
        self._size = complex(width, height)
        self._centres, self._halves = np.empty(0, complex), np.empty(0, complex)

    def block(self, centres: Array, half: complex) -> None:
        self._centres = np.append(self._centres, centres)
        self._halves = np.append(self._halves, np.full(np.size(centres), half))

    def block_line(self, start: complex, end: complex, thickness: float) -> None:
        steps = int(2 * abs(end - start) / thickness) + 2
        self.block(np.linspace(start, end, steps), (0.5 + 0.5j) * thickness)

    def is_free(self, centres: Array, half: complex) -> Array:
        """For each box, whether it lies on the panel and touches nothing."""
        apart, reach = centres[..., None] - self._centres, half + self._halves
        touches = (np.abs(apart.real) < reach.real) & (np.abs(apart.imag) < reach.imag)
        low, high = centres - half, self._size - centres - half
        return np.asarray(~touches.any(axis=-1) & (np.min([low.real, low.imag, high.real, high.imag], axis=0) >= 0))

    def take(self, centres: Array, half: complex) -> int | None:
        """Block the first free box, and give its number."""
        if not (free := self.is_free(centres, half)).any():
            return None
        self.block(centres[free.argmax()], half)
        return int(free.argmax())
