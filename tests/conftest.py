import os
import sys
from pathlib import Path

import pytest
from helpers import UNDER_WINE, Command
from hypothesis import settings

import pystylo

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
os.environ["MPLBACKEND"] = "agg"  # or pyplot would open windows on a desktop

if UNDER_WINE:  # Wine 8 lacks this function, and `shutil` copies without it
    vars(sys.modules["_winapi"]).pop("CopyFile2", None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except ImportError as error:
        if UNDER_WINE and "calamine" in str(error):
            pytest.skip("Wine 8 cannot load python-calamine, which reads spreadsheets")
        raise


@pytest.fixture(scope="session")
def shared():
    """The folder of real corpora and reference values, which lies beside the checkout if anywhere."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "reference").is_dir():
        pytest.skip("the real corpora and stylo's reference values are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def british(shared):
    return pystylo.read(shared / "corpora/british-fiction")


@pytest.fixture(scope="session")
def slovene(shared):
    return pystylo.read(shared / "corpora/slovene-parliament/speeches.csv.gz")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs command lines in an empty working folder."""
    monkeypatch.chdir(tmp_path)
    return Command(capsys)


@pytest.fixture(scope="session")
def spacy_model(tmp_path_factory):
    """A spaCy pipeline of two rules, which needs no download."""
    pipeline = pytest.importorskip("spacy").blank("en")
    rules = pipeline.add_pipe("attribute_ruler")
    rules.add([[{}]], {"POS": "X"})
    rules.add([[{"LOWER": "walked"}]], {"POS": "VERB", "LEMMA": "walk"})
    pipeline.to_disk(folder := tmp_path_factory.mktemp("model"))
    return folder
