"""Moved to `pystylo.wording`. This file goes when its last importer has followed."""

from pystylo.wording import counted, listing, sentence

__all__ = ["counted", "listing", "sentence"]
