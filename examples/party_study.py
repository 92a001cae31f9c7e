"""Can a speaker's party be told from a speech? Naive Bayes under each pre-processing and on each kind of feature.

usage: python party_study.py SPEECHES [TERM NEXT_TERM]

SPEECHES is a ParlaMint folder, or a table with the columns speaker, party, role, text and perhaps term. Given two
terms, each comparison is made for both. Tables are printed, and figures go to the working folder. Lemmas and parts of
speech are compared where the texts are annotated.
"""

import sys

import pystylo

terms = sys.argv[2:]
by_term = [f"where=term={terms[0]}|term={terms[1]}"] if terms else []
raw = pystylo.Classify(
    corpus=sys.argv[1], label="party", classifier="nb", hold_out="documents", keep_case=True, numbers="keep"
)
clean = raw.replace(where="role=regular", drop_switchers="party")
words = clean.replace(numbers="drop")
with_pairs = words.replace(features="words:1-2")
corpus = raw.read()


def compare(name, study, *vary):
    """Print each run's size, scores and test against the best, and draw them."""
    result = study.replace(vary=[*by_term, *vary]).run(corpus).value
    columns = ["classes", "samples", "words", "distinct", "accuracy", "weighted_f", "majority_baseline", "p_value"]
    print(name, result.comparison()[columns].round(3).to_string(), sep="\n")
    if len(pairs := result.pairs().dropna()):  # runs on the same samples
        print(pairs.round(3).to_string())
    result.plot().savefig(f"{name}.png")


def report(name, study):
    """Print the size of each party that is labelled, the confusion matrix and the telling words."""
    result = study.run(corpus).value
    known, test = study.sides(study.read(corpus))
    sizes = pystylo.describe(test or known, "party").to_frame().round()
    print(name, sizes.to_string(), result.findings[0], sep="\n")
    telling = result.informative().groupby("class").head(3)
    print(result.confusion().round(1).to_string(), telling.round(3).to_string(), sep="\n")


compare("Chair and switchers", raw, "where=role=regular", "drop_switchers=party")
compare("Case and digits", clean, "keep_case", "numbers=keep,drop")
compare("Features", words, "features=words,words:2,words:1-2,words:1-3,chars:4,chars:5,chars:6,chars:7")
try:
    compare("Parts of speech", words, "pos=NOUN|VERB|ADJ|NOUN,VERB,ADJ", "features=words,lemmas")
except pystylo.InputError as error:
    print("Not compared:", error)
compare("Documents or speakers held out", with_pairs, "hold_out=documents,authors")

if terms:
    first, second = (["role=regular", f"term={term}"] for term in terms)
    report("The first term", with_pairs.replace(where=first))
    report("The second term", with_pairs.replace(where=second))
    report("The next term", with_pairs.replace(where=first, test_where=second, shared_classes=True))
else:
    report("All speeches", with_pairs)
