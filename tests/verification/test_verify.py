import pickle

import numpy as np
import pytest
from helpers import play, prose, write_files

import pystylo

ANN, BOB = 100, 101


def text(style, length=600, seed=0):
    words = prose(style, length, seed).split()
    return " ".join(" ".join(words[start : start + 12]).capitalize() + "." for start in range(0, length, 12))


def population(authors=12, each=2, length=600):
    return {f"R{style}_{n}": text(style, length, n) for style in range(authors) for n in range(each)}


KNOWN = {"Ann_1": text(ANN)}
QUESTIONED = {"hers": text(ANN, 300, 1), "his": text(BOB, 300, 1)}


def verify(known=KNOWN, questioned=QUESTIONED, reference=None, **options):
    known, questioned, reference = map(pystylo.read, (known, questioned, reference or population()))
    return pystylo.verify(known, questioned, reference=reference, **options)


def kinds(messages):
    return [message.kind for message in messages]


@pytest.fixture(scope="module")
def found():
    return verify()


@pytest.mark.parametrize("method", ["cosine", "lambdag", "imposters"])
def test_each_method_speaks_for_the_author_and_against_another(method):
    found = verify(method=method)
    assert found.log10_lr[0, 0] > 0.5 and found.log10_lr[1, 0] < -0.3
    assert kinds(found.findings) == ["ratio", "ratio", "validation", "misleading"]
    assert ("masking" in kinds(found.notes)) == (method == "lambdag")
    if method != "imposters":
        line, explanation = found.calibration("his").line, found.explain("his")
        assert len(explanation.words) == 300
        assert explanation.score == pytest.approx(line.slope * found.scores[1, 0] + line.intercept, abs=1e-4)


def test_the_made_cases_have_the_real_amounts_of_text(found):
    assert (found.calibration().known_words, found.calibration().questioned_words) == (600, 300)


def test_each_author_and_text_is_judged_alone(found):
    others = verify(KNOWN | {"Bob_1": text(BOB, 900), "R3_9": text(3, seed=9)}, QUESTIONED | {"z": text(7, 100, 7)})
    assert others.log10_lr[:2, 0] == pytest.approx(found.log10_lr[:, 0], abs=1e-4)
    assert others.pair("his") == (1, 1)


@pytest.mark.parametrize(
    "extra",
    [
        {"ann_2": text(ANN, seed=5)},
        {"Alias_1": "A preface. " + KNOWN["Ann_1"], "Alias_2": text(ANN, seed=5)},
        {"Copy_1": QUESTIONED["hers"]},
        {"R1_again": population()["R1_0"]},
    ],
    ids=["the known author", "under another name", "a questioned text", "a repeat"],
)
def test_what_the_reference_should_not_hold_is_left_out(found, extra):
    again = verify(reference=population() | extra)
    assert again.log10_lr == pytest.approx(found.log10_lr, abs=0.1)
    assert again.calibration().authors == 12 and len(again.notes) > len(found.notes)


def test_a_copy_among_the_known_texts_is_no_evidence():
    found = verify({"Ann_1": f"{KNOWN['Ann_1']} {QUESTIONED['his']}"})
    assert found.log10_lr[1, 0] < -0.3


def test_another_language_or_a_scrap_gets_no_ratio():
    foreign = "Vaikai ėjo į mišką, o senelė laukė jų namuose prie lango. " * 30
    found = verify(questioned=QUESTIONED | {"foreign": foreign, "scrap": text(ANN, 24, 3)})
    table = found.to_frame()
    assert list(table["verdict"][["foreign", "scrap"]]) == ["no ratio"] * 2
    assert table["log10_lr"].isna().sum() == 2 and "genre or language" in found.statement("foreign")
    assert found.explain("foreign") is None
    assert kinds(verify(known={"Ann_1": foreign}).findings) == ["no_ratio"] * 2


def test_a_genre_that_the_reference_lacks_is_not_taken_for_an_author():
    def lettered(style, seed):
        return text(style, 600, seed).replace(".", ", hereby;", 25)

    found = verify({f"K{style}_1": lettered(style, 0) for style in (50, 51, 52)}, {"q": lettered(53, 1)})
    assert not (found.log10_lr >= 1).any()


def test_a_near_genre_gives_a_lone_known_author_no_ratio():
    def with_jargon(style, seed):
        random, words = np.random.default_rng([style, seed]), text(style, 600, seed).split()
        for place in random.choice(600, 36, replace=False):
            words[place] = "zy" + "".join(random.choice(list("qxjw"), 3))
        for place in random.choice(600, 24, replace=False):
            words[place] += ";"
        return " ".join(words)

    reference = {name: own.replace(".", ";", 1) for name, own in population().items()}
    found = verify({"Ann_1": with_jargon(ANN, 0)}, {"q": with_jargon(ANN, 1)}, reference)
    assert found.obstacles.item() == "shared kind" and "No ratio" in found.statement()


def worded(style, seed, letters):
    """A text in which every tenth word is a rare one of these letters."""
    random, words = np.random.default_rng([style, seed]), text(style, 600, seed).split()
    words[3::10] = ["".join(own) for own in random.choice(list(letters), (60, 5))]
    return " ".join(words)


def test_new_words_hold_a_ratio_down_unless_the_reference_has_such_words_too():
    reference = {f"R{style}_{n}": worded(style, n, "qxjw") for style in range(12) for n in range(2)}
    at_home, abroad = (
        verify({"Ann_1": worded(ANN, 0, own)}, {"q": worded(ANN, 1, own)}, reference) for own in ("qxjw", "qxjyz")
    )
    assert at_home.log10_lr.item() > 0.9 and abroad.obstacles.item() == "shared kind"


def test_a_path_in_place_of_a_corpus_is_explained():
    with pytest.raises(pystylo.InputError, match=r"pystylo\.read"):
        pystylo.verify(pystylo.read(KNOWN), pystylo.read(QUESTIONED), reference="novels")


def test_authors_who_do_not_differ_give_no_support():
    reference = {f"R{author}_{n}": text(0, 600, 2 * author + n) for author in range(12) for n in range(2)}
    found = verify({"Ann_1": text(0, seed=50)}, {f"q{n}": text(0, 300, 60 + n) for n in range(10)}, reference)
    assert np.nanmax(abs(found.log10_lr)) < 0.5


def test_a_reference_of_one_text_an_author_without_names():
    found = verify([KNOWN["Ann_1"]], reference=list(population(each=1, length=1200).values()))
    assert found.authors == ["the known author"] and found.log10_lr[0, 0] > 0.3 > found.log10_lr[1, 0]
    assert {"within_one_text", "each_text_an_author"} <= set(kinds(found.notes))


def test_a_tiny_reference_gives_small_ratios_or_none():
    found = verify(reference=population(4))
    assert not (abs(found.log10_lr) > np.log10(25)).any() and "few_authors" in kinds(found.notes)
    with pytest.raises(pystylo.InputError, match="3 authors"):
        verify(reference=population(3))


def test_a_call_without_a_reference_is_told_what_one_is():
    corpus = pystylo.read(KNOWN)
    with pytest.raises(pystylo.InputError, match=r"texts by other people.*pystylo\.imposters"):
        pystylo.verify(corpus, corpus)


def test_posteriors_and_pickling(found):
    odds = 10 ** found.log10_lr[0, 0] / 9
    copy = pickle.loads(pickle.dumps(found))
    assert copy.posteriors()["prior 0.1"][0] == pytest.approx(odds / (1 + odds))
    assert copy.explain().score == pytest.approx(found.explain().score)


def test_the_command(cli):
    for folder, files in {
        "known": KNOWN,
        "questioned": QUESTIONED | {"scrap": "Too short."},
        "others": population(),
    }.items():
        write_files(folder, files)
    assert "--reference" in cli.fails("verify", "known", "questioned")
    results = cli("verify", "known", "questioned", "--reference", "others")
    assert list(results.csv("verification.csv"))[:4] == ["sample", "author", "log10_lr", "verdict"]
    assert results.summary["cllr"] < 0.5 and (results / "tippett.png").exists()
    assert cli("run", results / "study.toml").text("verification.csv") == results.text("verification.csv")
    bare = cli("verify", "known", "questioned", "--reference", "others", "--without-text")
    assert 'class="quoted' in results.text("report.html") and 'class="quoted' not in bare.text("report.html")


def test_scenes_are_judged_against_a_reference_without_any(cli):
    write_files("known", {"Ann_1.xml": play(ANN)})
    write_files("questioned", {"q.xml": play(BOB)})
    write_files("others", population())
    results = cli("verify", "known", "questioned", "--reference", "others", "--divide", "scenes")
    assert results.summary["texts"] == 4 and "Found no scenes" in results.text("report.html")


def test_lambdag_masks_by_tags_where_all_texts_have_them(tmp_path):
    def tagged(folder, texts):
        files = {}
        for name, own in texts.items():
            words = enumerate(own.replace(".", "").split(), 1)
            rows = (f"{n}\t{word}\t_\t{'NOUN' if word[-1] < 'n' else 'VERB'}" + "\t_" * 6 for n, word in words)
            files[f"{name}.conllu"] = "\n".join(rows) + "\n\n"
        return write_files(tmp_path / folder, files)

    found = verify(tagged("k", KNOWN), tagged("q", QUESTIONED), tagged("r", population(6)), method="lambdag")
    assert [note.values["is_tagged"] for note in found.notes if note.kind == "masking"] == [True]
    assert found.scores[0, 0] > found.scores[1, 0]
