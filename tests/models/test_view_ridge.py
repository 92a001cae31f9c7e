"""The model of style, apart from the analyses that use it."""

import numpy as np
import pytest
from scipy.sparse import csr_array

from pystylo.models.ridge import ViewRidge


def test_a_view_in_which_all_samples_are_alike_has_no_say():
    random, y, views = np.random.default_rng(0), np.arange(45) % 3, np.repeat([0, 1], [20, 4])
    telling = random.poisson(random.uniform(5, 30, (3, 20))[y])
    model = ViewRidge().fit(csr_array(np.hstack([telling, np.tile([500, 499, 37, 11], (45, 1))])), y, views=views)
    one, other = (csr_array([[*telling[0], *alike]]) for alike in ([999, 998, 70, 30], [3, 900, 500, 1]))
    assert model.predict(one)[0] == 0
    assert model.class_scores(one) == pytest.approx(model.class_scores(other))
    assert model.scores_without(one, y == 1) == pytest.approx(model.scores_without(other, y == 1))
