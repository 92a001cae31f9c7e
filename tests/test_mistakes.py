"""What a script gets for a value that Python allows and the analysis does not."""

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline

import pystylo

TEXTS = {f"{name}_{n}": text + "on " * n for name, text in (("A", "so it is "), ("B", "but is it ")) for n in range(3)}


@pytest.mark.parametrize(
    ("function", "keywords", "cause"),
    [
        ("delta", {"mfw": 100.0}, "whole number"),
        ("delta", {"chunks": 2.5}, "whole number"),
        ("delta", {"features": ["words", "chars:3"]}, "one text"),
        ("classify", {"mfw": 50.0}, "whole number"),
        ("compare", {"group_by": "author", "mfw": 50.5}, "whole number"),
        ("classify", {"classifier": Ridge()}, "to classes"),
        ("classify", {"classifier": make_pipeline(TfidfVectorizer(), LogisticRegression())}, "from frequencies"),
    ],
)
def test_the_error_names_the_cause(function, keywords, cause):
    with pytest.raises(pystylo.InputError, match=cause):
        getattr(pystylo, function)(pystylo.read(TEXTS), **keywords)
