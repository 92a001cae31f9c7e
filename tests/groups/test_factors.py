"""Several factors at once."""

import numpy as np
import pandas as pd
import pytest
from helpers import WORDS
from hypothesis import given
from hypothesis import strategies as st
from parliament import parliament, saved

import pystylo
from pystylo.groups import permanova, regression
from pystylo.groups.relabelling import Labels
from pystylo.groups.scales import numbers_in


def members():
    frame = parliament(30, 1, 400, gap=0.25)
    number = frame.speaker.str[1:].astype(int)
    return frame.assign(
        party=(number * number % 5).map("ABCDE".__getitem__), age=30 + number * 7 % 23 + 5 * (number % 3)
    )


def run(frame, adjust_for, permutations=199):
    authors = pystylo.sample_authors(pystylo.read(frame), "gender", adjust_for=adjust_for)
    return authors, authors.test(authors.count().top(60).distances(), permutations)


# vegan 2.6.4: adonis2(distances ~ gender + party + age, by = "margin", permutations = 99999)
VEGAN = {
    "gender": (1, 0.0510866673, 1.511234342, 0.0173),
    "party": (2, 0.0616252774, 0.911492572, 0.7045),
    "age": (1, 0.0408647084, 1.208850646, 0.1682),
}


def test_agrees_with_vegans_marginal_test():
    authors, test = run(members(), ["party", "age"], 4999)
    ours = authors.test_factors(test).to_frame()
    assert list(ours.index) == list(VEGAN)
    for factor, (df, r_squared, pseudo_f, p_value) in VEGAN.items():
        assert ours.loc[factor, ["df", "r_squared", "pseudo_f"]].tolist() == pytest.approx([df, r_squared, pseudo_f])
        assert ours.p_value[factor] == pytest.approx(p_value, abs=0.05)


def following(cause, seed, gap=0.0):
    """Style depends on a cause, which gender only follows, unless there is a `gap`."""
    random = np.random.default_rng(seed)
    age = random.uniform(-1, 1, 48)
    party = np.where(age > 0, "A", "B")
    pull = {"party": np.sign(age), "line": 1.5 * age, "curve": 3 * age**2 - 1, "spread": np.sign(age)}[cause]
    is_female = pull + random.normal(0, 0.9, 48) > 0.3
    quirks = np.where(party == "A", 0.6, 0.1) if cause == "spread" else np.full(48, 0.3)
    shared, own = random.normal(size=(2, len(WORDS))), random.normal(size=(48, len(WORDS)))
    weights = np.exp(0.4 * np.outer(pull, shared[0]) + gap * np.outer(is_female, shared[1]) + quirks[:, None] * own)
    weights /= np.arange(1, len(WORDS) + 1)
    texts = [" ".join(random.choice(WORDS, 400, p=row / row.sum())) for row in weights]
    columns = {"gender": np.where(is_female, "F", "M"), "party": party, "age": (50 + 20 * age).round(1), "text": texts}
    return pd.DataFrame({"speaker": range(48), **columns})


CAUSES = {"party": "party", "line": "age", "curve": "age", "spread": "party"}


@pytest.mark.parametrize("cause", CAUSES)
def test_a_factor_that_only_follows_another_is_seldom_found(cause):
    frames = [following(cause, seed) for seed in range(25)]
    assert all(run(frame, [])[1].is_significant for frame in frames[:3])
    runs = [run(frame, CAUSES[cause]) for frame in frames]
    assert sum(test.is_significant for _, test in runs) <= 3
    assert sum(pystylo.keyness(authors).is_discovery.any() for authors, _ in runs) <= 4


@pytest.mark.parametrize("cause", CAUSES)
def test_a_factor_of_its_own_is_still_found(cause):
    authors, test = run(following(cause, 0, gap=0.9), CAUSES[cause])
    assert test.is_significant
    assert test.chance < test.r_squared < test.interval[1]
    assert pystylo.keyness(authors).is_discovery.any()


def test_one_command_gives_every_factors_share(cli):
    options = saved(following("curve", 1)), "--group-by", "gender", "--adjust-for", "age", "--adjust-for", "party"
    results = cli("compare", *options)
    factors = results.csv("factors.csv", index_col=0)
    assert factors.fitted_as.to_dict() == {"gender": "category", "age": "curve", "party": "category"}
    assert (factors.p_value < 0.05).to_dict() == {"gender": False, "age": True, "party": False}
    assert "age matters" in results.said
    assert "no evidence that party matters" in results.said
    assert cli("delta", *options).summary["p_value"] == results.summary["p_value"] == factors.p_value["gender"]


def test_numbers_can_be_categories_and_a_stray_word_among_them_is_refused():
    frame = members().assign(term=[1, 2, 3, 4, 5] * 6)
    assert run(frame, "term:category")[1].factors[1].columns.shape == (30, 5)
    with pytest.raises(pystylo.InputError, match="'young'"):
        run(frame.assign(age=["young", *map(str, frame.age[1:])]), "age")
    assert numbers_in(np.array(["34,5", "1990-07-01", "c. 1600", "-3"])).tolist() == [34.5, 1990.5, 1600, -3]


@given(st.integers(0, 10**6), st.integers(2, 20))
def test_one_factor_alone_is_permanova_and_so_is_each_fold_of_its_jackknife(seed, count):
    random = np.random.default_rng(seed)
    points, groups = random.normal(size=(40, 4)), np.unique(random.integers(count, size=40), return_inverse=True)[1]
    squared, none = np.abs(points[:, None] - points).sum(axis=2) ** 2, np.zeros(40, int)

    def modelled(kept):
        model = regression.Regression.of(squared[np.ix_(kept, kept)], none[kept])
        term = model.term(np.eye(count)[groups[kept]], np.empty((kept.sum(), 0)), model.shuffles(0, 0))
        return max(term.r_squared, 0)

    folds = np.arange(40) % 5
    assert permanova.permanova(squared, Labels(groups, none), 1, random).r_squared == pytest.approx(modelled(none == 0))
    assert permanova.shares_without(squared, groups, folds) == pytest.approx([modelled(folds != f) for f in range(5)])


def test_many_columns_give_the_same_test(monkeypatch):
    expected = run(members(), "party")[1].relabelled
    monkeypatch.setattr(regression, "_MANY_COLUMNS", 1)
    assert run(members(), "party")[1].relabelled == pytest.approx(expected)
