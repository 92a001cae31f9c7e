"""What a field offers to choose from."""

from pystylo.app.workspace import Json
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.layers import language_of, lemmas, parts_of_speech, stems, unannotated_documents
from pystylo.features.kinds import KINDS, feature_label, parse_features
from pystylo.studies.options import Option
from pystylo.support.errors import InputError

_USUAL_FEATURES = (
    *("words", "words:2", "words:3", "chars:2", "chars:3", "chars:4", "subwords:3-5", "tokens"),
    *("mwe", "mwe:2-6", "lemmas", "stems", "pos", "pos:2", "pos:3", "lemma-mwe", "lemma-mwe:2-6"),
)


def menu(about: Option) -> list[Json]:
    """All that the option takes, or for free text the usual values. An entry may need something of the texts."""
    if about.name != "features":
        return [{"value": value, "label": value} for value in about.choices or about.usual]
    general = [value for value in _USUAL_FEATURES if "mwe" in value or about.default != "mwe"]
    values = [*general, *about.usual] if about.metavar == "KINDS" else about.choices or about.usual or general
    return list(map(_features_entry, dict.fromkeys(values)))


def _features_entry(value: str) -> Json:
    """Commas part several kinds that are to be compared."""
    compared = [parse_features(part) for part in value.split(",")]
    return {"value": value, "label": " against ".join(map(feature_label, compared)), "needs": compared[0][0].kind.name}


def lacks(corpus: Corpus) -> dict[str, str]:
    """For each kind of feature that these texts cannot give as they are, what is missing."""
    is_tagged = not unannotated_documents(corpus).any()
    missing = [] if is_tagged else [(parts_of_speech, "needs tagged texts")]
    try:
        language_of(corpus, "")
    except InputError:
        missing += [(layer, "needs the language") for layer in ([stems] if is_tagged else [stems, lemmas])]
    return {name: lack for name, kind in KINDS.items() for layer, lack in missing if kind.layer is layer}
