"""What is said of a study's settings."""

from pystylo.wording import caution


@caution
def method_changed(saved_by: str, release: str, what: str) -> str:
    return f"pystylo {saved_by} saved this study, and its numbers may now differ: since {release}, {what}."
