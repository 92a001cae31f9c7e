"""What is said of a sweep's settings."""

from pystylo.wording import caution, left_out


@left_out
def level_without_features(culling: float, label: str) -> str:
    return f"Culling at {culling:g}% leaves no {label}, so there is no tree for it."


@caution
def fewer_features(wanted: int, found: int, label: str, culling: float) -> str:
    after = f" after culling at {culling:g}%" if culling else ""
    return f"Asked for {wanted:,} {label}; there are {found:,}{after}, and those are used."
