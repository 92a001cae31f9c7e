"""Which features tell the topic of a short text best? An RBF SVM on words, stems, lemmas and character n-grams.

usage: python topic_study.py TABLE LANGUAGE [MORE_TABLES]

Each table has the columns label and text. Tables are printed, and the figure goes to the working folder.
"""

import sys

import pystylo

table, language, *others = sys.argv[1:]
datasets = [f"corpus={'|'.join([table, *others])}"] if others else []
features = ["words", "stems", "lemmas", "chars:3", "chars:4", "chars:5", "chars:6", "chars:7"]
study = pystylo.Classify(
    corpus=table, language=language, label="label", classifier="svm-rbf", features=features, vary=datasets
)
result = study.run().value
runs = result.comparison()

sizes = runs[runs.features == "words"][["classes", "samples", "random_baseline", "majority_baseline"]]
print("The datasets", sizes.round(3), sep="\n")
print("Tokens and distinct forms", runs[runs.features.isin(features[:3])][["words", "distinct"]], sep="\n")
print("Scores; micro-F equals the accuracy", runs[["accuracy", "macro_f", "p_value"]].round(3).to_string(), sep="\n")
print("Randomisation tests", result.pairs().dropna().round(3).to_string(), sep="\n")
result.plot().savefig("topics.png")
