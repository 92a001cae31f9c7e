"""Where a figure's texts really lie, measured by Matplotlib and with their rotation."""

from itertools import combinations

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox


def drawn_texts(figure):
    """Each text that a drawing of the figure shows, with its four corners."""
    drawn, draw = {}, Text.draw
    renderer = FigureCanvasAgg(figure).get_renderer()
    figure.draw(renderer)  # a layout engine settles first
    try:
        Text.draw = lambda text, _: text.get_visible() and text.get_text() and drawn.setdefault(text)
        figure.draw(renderer)
    finally:
        Text.draw = draw
    return [(text, _corners(text, renderer)) for text in drawn]


def _corners(text, renderer):
    angle = text.get_rotation()
    if text.get_rotation_mode() != "anchor":
        return text.get_window_extent(renderer).corners()
    text.set_rotation(0)
    corners = text.get_window_extent(renderer).corners()
    text.set_rotation(angle)
    return Affine2D().rotate_deg_around(*text.get_transform().transform(text.get_position()), angle).transform(corners)


def _overlap(one, other, tolerance):
    """Two rectangles overlap unless the direction of one of their sides parts them."""
    sides = np.array([box[corner] - box[0] for box in (one, other) for corner in (1, 2)])
    sides /= np.linalg.norm(sides, axis=1, keepdims=True)
    a, b = one @ sides.T, other @ sides.T
    return (np.minimum(a.max(0), b.max(0)) - np.maximum(a.min(0), b.min(0)) > tolerance).all()


def faults(figure):
    """The texts that are clipped, and the pairs that overlap by more than a quarter of a point."""
    texts, tolerance = drawn_texts(figure), figure.dpi / 288
    page = figure.bbox.padded(tolerance)
    found = [(text.get_text(), "clipped") for text, box in texts if not all(page.contains(*corner) for corner in box)]
    hulls = [Bbox([box.min(0), box.max(0)]).extents.tolist() for _, box in texts]
    for (i, a), (j, b) in combinations(enumerate(hulls), 2):
        are_near = a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
        if are_near and _overlap(texts[i][1], texts[j][1], tolerance):
            found.append((texts[i][0].get_text(), texts[j][0].get_text()))
    return found


def written(figure):
    return [text.get_text() for text, _ in drawn_texts(figure)]
