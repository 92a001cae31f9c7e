"""Designs on which a name would be wrong, or would rest on something other than style."""

import textwrap

import numpy as np
import pytest
from helpers import authors_texts, prose, write_files

import pystylo
from pystylo.authorship.imposters import ImposterScores, Thresholds

KNOWN = authors_texts("ABC", each=3, length=2000)
EDITIONS = {"A": ("“", "”", "—"), "B": ('"', '"', " -- "), "C": ("« ", " »", " – ")}


def printed(text, edition, width=None):
    opening, closing, dash = EDITIONS[edition]
    text = text.replace(" ba", f" {opening}ba").replace("k ", f"k{closing} ").replace("m ", f"m{dash}")
    return textwrap.fill(text, width, break_on_hyphens=False) if width else text


def kinds(found):
    return [finding.kind for finding in found.findings]


@pytest.mark.parametrize(("length", "width"), [(3000, None), (800, 60), (800, None)], ids=["long", "lines", "short"])
def test_a_text_reset_by_another_printer_keeps_its_verdict(length, width):
    known = {name: printed(text, name[0], width) for name, text in authors_texts("ABC", 5, length).items()}
    unknown = [printed(prose(0, 1000, 9), edition, own) for edition, own in [("A", width), ("B", 40), ("C", None)]]
    found = pystylo.attribute(pystylo.read(known), pystylo.read(unknown))
    assert found.verdicts == ["A"] * 3
    assert found.without_typography.scores[1:] == pytest.approx(found.without_typography.scores[[0, 0]], abs=1e-4)


@pytest.mark.parametrize(("width", "verdict"), [(None, "B"), (60, "undecided")])
def test_typography_counts_only_where_it_can_be_the_writers(width, verdict):
    known = {f"{who}_{n}": printed(prose(0, 800, 10 * ord(who) + n), who, width) for who in "ABC" for n in range(5)}
    found = pystylo.attribute(pystylo.read(known), pystylo.read([printed(prose(0, 800), "B", width)]), outsiders=0)
    assert found.verdicts == [verdict]
    assert list(found.to_frame().without_typography) == ["undecided"]


@pytest.mark.parametrize("holder", ["{}", "A title\n\n{}", prose(0, 3000, 7) + " {} " + prose(0, 3000, 8)], ids=len)
def test_a_copy_among_the_known_texts_is_no_evidence(cli, holder):
    disputed = prose(9, 2000)
    known = KNOWN | {"A_collected": holder.format(disputed)}
    found = pystylo.attribute(pystylo.read(known), pystylo.read({"x": disputed}))
    assert found.verdicts == ["none"]
    assert found.copies == {"x": ["A_collected"]}
    assert "stands_in_known" in kinds(found)
    assert pystylo.imposters(pystylo.read(known), pystylo.read([disputed]), rounds=20).scores[0, 0] < 1
    results = cli("attribute", write_files("known", known), write_files("unknown", {"x": disputed}))
    assert list(results.csv("predictions.csv").verdict) == ["none"]


def test_a_candidate_known_only_by_the_text_in_question_is_refused():
    known = pystylo.read({"A_1": prose(0, 2000), "B_1": prose(1, 2000)})
    with pytest.raises(pystylo.InputError, match="also stands in A_1"):
        pystylo.attribute(known, pystylo.read([prose(0, 2000)]))


def test_copies_among_the_known_texts_do_not_raise_the_accuracy():
    texts = {f"{'AB'[n % 2]}_{n}{copy}": copy + " " + prose(n, 1000) for n in range(30) for copy in "xy"}
    assert pystylo.Candidates(pystylo.read(texts)).reliability([500]).accuracy[0] < 0.7


def test_the_rate_for_outsiders_is_stated_and_high_where_they_would_be_named():
    candidates = pystylo.Candidates(pystylo.read(authors_texts("ABCDE", each=3, length=2000)))
    guarded, bold = (candidates.reliability([1000], outsiders=prior).sentence().values for prior in (0.5, 0))
    assert guarded["found"] > 0.8
    assert guarded["outsiders_named"] < 0.1 < 0.2 < bold["outsiders_named"]
    wary = candidates.reliability([100, 200], outsiders=0.999).rates
    assert bold["denied"] == 0 and all(0.1 < rates.denied <= 1 - rates.found for rates in wary)


@pytest.mark.parametrize(
    ("verdict", "scores", "agree", "disagree"),
    [("A", [1, 0], 1, 0), ("none", [0, 0], 1, 0), ("none", [1, 0], 0, 1), ("A", [0, 0], 0, 1), ("A", [0.5, 0], 0, 0)],
)
def test_the_imposters_agree_only_where_they_do(verdict, scores, agree, disagree):
    found = ImposterScores(["x"], ["A", "B"], np.array([scores]), [Thresholds(0.3, 0.7, 1)], "")
    told = found.compared_with([verdict])
    assert (told.values["agree"], len(told.values["disagree"])) == (agree, disagree)


def test_every_candidate_is_listed(cli):
    write_files("known", KNOWN | {"Joint_1": prose(7, 2000)})
    write_files("unknown", {"x": prose(1, 500, 9)})
    assert "A 3, B 3, C 3, Joint 1" in cli("attribute", "known", "unknown").said


@pytest.fixture(scope="module")
def fiction(shared):
    def opening(name, characters):
        return (shared / f"corpora/british-fiction/{name}.txt").read_text("utf-8")[:characters]

    return lambda *names, characters=None: pystylo.read({name: opening(name, characters) for name in names})


def test_political_essays_are_by_neither_of_two_novelists(shared, fiction):
    known = fiction("ABronte_Agnes", "ABronte_Tenant", "Eliot_Adam", "Eliot_Middlemarch", characters=250_000)
    verdicts = pystylo.attribute(known, pystylo.read(shared / "corpora/federalist")).verdicts
    assert verdicts.count("Eliot") + verdicts.count("ABronte") <= 2


def test_two_candidates_with_a_novel_each_seldom_name_an_outsider(shared):
    corpus = pystylo.read(shared / "corpora/english-novels.zip")
    texts = zip(corpus.metadata.names, corpus.rows, strict=True)
    novels = {name: " ".join(corpus.texts[row].split()[:20_000]) for name, row in texts}
    firsts, named = list(novels)[::3], []
    for pair in zip(firsts[::4], firsts[2::4], strict=False):
        authors = tuple(name.partition("_")[0] for name in pair)
        others = pystylo.read({name: novels[name] for name in list(novels)[1::3] if not name.startswith(authors)})
        verdicts = pystylo.attribute(pystylo.read({name: novels[name] for name in pair}), others).verdicts
        named += [verdict in authors for verdict in verdicts]
    assert np.mean(named) <= 0.1


def test_nothing_confirms_a_novel_whose_author_is_absent(fiction):
    names = "Austen_Emma Austen_Pride Eliot_Adam Eliot_Mill Thackeray_Barry Thackeray_Vanity Trollope_Prime"
    study = pystylo.Attribute(imposters=True, rounds=20)
    outcome = study.run(fiction(*names.split(), characters=300_000), fiction("Dickens_Hard"))
    [compared] = [finding for finding in outcome.findings if finding.kind == "imposters_compared"]
    accepts = "same" in list(outcome.tables["imposters"]["answer"])
    assert outcome.value.verdicts == ["none"]
    assert bool(compared.values["disagree"]) == accepts
    assert "confirm" not in repr(outcome)


def test_a_few_lines_cannot_rule_the_candidates_out():
    known = pystylo.read(KNOWN)
    found = pystylo.attribute(known, pystylo.read([prose(style, 150) for style in range(20, 30)] + [prose(20, 2000)]))
    assert "none" not in found.verdicts[:-1] and found.verdicts[-1] == "none"
    assert found.judgement.probabilities.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("analysis", ["attribute", "rolling", "rolling_delta", "imposters"])
def test_a_path_in_place_of_a_corpus_is_explained(analysis):
    for sides in ("novels", pystylo.read(KNOWN)), (pystylo.read(KNOWN), "letter.txt"):
        with pytest.raises(pystylo.InputError, match=r"pystylo\.read"):
            getattr(pystylo, analysis)(*sides)


@pytest.mark.parametrize("each", [2, 3])
def test_error_rates_from_half_of_the_known_text_are_called_so(each):
    found = pystylo.attribute(pystylo.read(authors_texts("ABC", each, 600)), pystylo.read([prose(0, 300, 9)]))
    assert ("judged_from_half" in kinds(found)) == (each == 2)


def test_very_many_candidates_are_held_out_in_halves():
    known = pystylo.read({f"A{author}_1": prose(author % 20, 300, author) for author in range(501)})
    assert pystylo.Candidates(known).panel.works.folds.max() == 1
