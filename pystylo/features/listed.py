"""A user's own list of features, matched to what the corpus holds."""

from dataclasses import replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.features.grams import Grams
from pystylo.features.kinds import Family, feature_label, name_prefix
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError
from pystylo.wording import listing, option
from pystylo.wording.samples import entries_not_found, entries_of_another_kind


class ListedFeatures:
    """Gives each family the keys of its entries, then reports the entries that went uncounted."""

    def __init__(self, entries: list[str], families: list[Family]) -> None:
        self._entries, self._families = entries, families
        self._names: dict[str, str] = {}  # each entry that fits a family, as the table names it

    def entries(self, family: Family, corpus: Corpus) -> tuple[str, ...]:
        """Those that are expressions of the family's lengths, as they are counted."""
        prefix, spelling = name_prefix(family.kind, self._families), family.kind.layer(corpus).spelling
        own = (spelling(entry.removeprefix(prefix)) for entry in self._entries if entry.startswith(prefix))
        split = (list(filter(None, entry.split(" "))) for entry in own)
        return tuple(" ".join(words) for words in split if len(words) in family.lengths)

    def keys(self, family: Family, grams: Grams) -> Array:
        prefix, fitting = name_prefix(family.kind, self._families), []
        for entry in self._entries:
            units = grams.split(entry.removeprefix(prefix))
            if entry.startswith(prefix) and len(units) in family.lengths:
                self._names[entry] = prefix + grams.separator.join(units)
                fitting.append(units)
        keys = grams.keys_of(fitting)
        return np.unique(keys[keys >= 0])

    def arrange(self, table: FeatureTable, keep_order: bool) -> FeatureTable:
        label = feature_label(self._families)
        present = set(table.features)
        unfit = [entry for entry in self._entries if entry not in self._names]
        absent = [entry for entry, name in self._names.items() if name not in present]
        if not present:
            entries = listing(f"'{entry}'" for entry in unfit + absent) or "nothing"
            raise InputError(
                f"No entry of the feature list occurs among the {label} of these samples. "
                f"Check that {option('features')} is the kind in the list, which has: {entries}."
            )
        notes = [entries_of_another_kind(unfit, label)] if unfit else []
        if absent:
            notes.append(entries_not_found(absent))
        table = table.among((self._names.get(entry, "") for entry in self._entries), keep_order)
        return replace(table, notes=(*table.notes, *notes), from_list=True)
