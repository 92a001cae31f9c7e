"""Messages keep their values, options and works, however they are nested, spelt or copied."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pystylo import InputError
from pystylo.wording import Mention, Role, as_flags, caution, cite, embed, finding, option


@caution
def too_short(name, words=100):
    return f"{name} is short ({cite('Eder 2017')}). Set {option('min_words', words)}."


@finding
def no_answer(reason):
    return f"No answer: {reason}"


def test_a_message_knows_what_it_says():
    message = too_short("A")
    assert message == "A is short (Eder 2017). Set min_words=100." == f"{message}"
    assert as_flags(message) == "A is short (Eder 2017). Set --min-words 100."
    assert (message.kind, message.role, message.values) == ("too_short", Role.CAUTION, {"name": "A", "words": 100})


def test_nested_and_pickled_messages_keep_options_and_works():
    message = pickle.loads(pickle.dumps(no_answer(too_short("A"))))
    assert (message.kind, message.options, message.works) == ("no_answer", ("min_words",), ("Eder 2017",))
    assert Mention("min_words", 100) in message.parts


def test_an_error_leads_to_its_option():
    inner = InputError(f"Give {option('where', ['year>=1990', 'kalba=lietuvių'])}.")
    error = pickle.loads(pickle.dumps(InputError(f"No. {embed(inner)}")))
    assert str(error) == "No. Give where=['year>=1990', 'kalba=lietuvių']."
    assert as_flags(error).replace('"', "'") == "No. Give --where 'year>=1990' --where kalba=lietuvių."


@given(st.text(alphabet="\ufdd0\ufdd1-=0af{} "))
def test_a_users_text_is_never_an_option(name):
    assert too_short(name).options == ("min_words",)
    assert as_flags(too_short(name)).startswith(name + " is short")


def test_only_listed_works_can_be_cited():
    with pytest.raises(KeyError):
        cite("Nobody 1900")
