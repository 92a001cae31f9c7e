"""Print the path of a benchmark's input, and build it first if need be: python inputs.py CORPORA WORK NAME"""

import shutil
import sys
import zipfile
from pathlib import Path

from reading_inputs import parlamint, small_files

SLOVENE = "slovene-parliament/speeches.csv.gz"


def novels(corpora: Path, target: Path) -> None:
    with zipfile.ZipFile(corpora / "english-novels.zip") as archive:
        target.mkdir()
        for name in archive.namelist():
            if name.endswith(".txt"):
                (target / Path(name).name).write_bytes(archive.read(name))


def one_file(corpora: Path, target: Path) -> None:
    with zipfile.ZipFile(corpora / "english-novels.zip") as archive:
        target.mkdir()
        texts = (archive.read(name) for name in archive.namelist() if name.endswith(".txt"))
        (target / "all.txt").write_bytes(b"\n".join(texts))


def cyrillic(corpora: Path, target: Path) -> None:
    """The British novels, letter for letter in another script."""
    latin, other = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз"
    letters = str.maketrans(latin + latin.upper(), other + other.upper())
    target.mkdir()
    for file in (corpora / "british-fiction").glob("*.txt"):
        (target / file.name).write_text(file.read_text("utf-8").translate(letters), "utf-8")


def passages(corpora: Path, target: Path) -> None:
    """The two sides of attribution.py, as the subfolders known and unknown."""
    from attribution import sides

    import pystylo

    for side, texts in zip(("known", "unknown"), sides(pystylo.read(corpora / "english-novels.zip")), strict=True):
        (target / side).mkdir(parents=True)
        for number, author, text in texts.itertuples():
            (target / side / f"{author}_{number}.txt").write_text(text, "utf-8")


def cases(corpora: Path, target: Path) -> None:
    """The first half of verification.py's cases, as the subfolders known, questioned and reference."""
    from verification import halves

    import pystylo

    for side, texts in next(halves(pystylo.read(corpora / "english-novels.zip"))).items():
        (target / side).mkdir(parents=True)
        for number, (author, text) in enumerate(texts):
            (target / side / f"{author}_{number}.txt").write_text(text, "utf-8")


def authors(count: int):
    """Each made-up author has three consecutive passages of 300 words from a novel."""

    def build(corpora: Path, target: Path) -> None:
        import numpy as np
        import pandas as pd

        import pystylo

        samples = pystylo.read(corpora / "english-novels.zip").slice(chunk_size=300)
        firsts = np.arange(count) * (len(samples) // count)
        texts = samples.take((firsts[:, None] + np.arange(3)).ravel()).texts()
        pd.DataFrame({"author": firsts.repeat(3), "text": texts}).to_csv(target, index=False)

    return build


def parliament(words: int, speeches: int):
    def build(corpora: Path, target: Path) -> None:
        from speeches import grow

        grow(corpora / SLOVENE, target, words, speeches)

    return build


BUILDERS = {
    "novels": novels,
    "one-file": one_file,
    "cyrillic": cyrillic,
    "passages": passages,
    "200-authors.csv": authors(200),
    "2000-authors.csv": authors(2000),
    "cases": cases,
    "parlamint": parlamint,
    "small-files": small_files,
    "short-speeches.csv": parliament(4_000_000, 100_000),
    "speeches-24M.csv": parliament(24_000_000, 100_000),
    "speeches-240M.csv": parliament(240_000_000, 1_000_000),
}


def locate(corpora: Path, work: Path, name: str) -> Path:
    built, _, inside = name.partition("/")
    if built not in BUILDERS:
        return corpora / name
    if not (work / built).exists():
        unfinished = work / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        BUILDERS[built](corpora, unfinished / built)
        (unfinished / built).rename(work / built)
    return work / built / inside


if __name__ == "__main__":
    print(found := locate(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]))
    for file in filter(Path.is_file, [found, *found.rglob("*")]):  # so that the disk slows neither side
        with file.open("rb") as stream:
            while stream.read(1 << 20):
                pass
