"""What many tests need: made-up corpora, and a way to run commands and read their files."""

import ctypes
import json
import os
import shlex
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import dendropy
import numpy as np
import pandas as pd

from pystylo.cli.main import main

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "corpora/samples"
UNDER_WINE = os.name == "nt" and hasattr(ctypes.cdll.ntdll, "wine_get_version")
WORDS = ["".join(letters) for letters in product("bdklmnprst", "aeiou", "kmnst")]


def prose(style, length=600, seed=0):
    """Made-up words. Texts of one `style` (a number) share their habits."""
    weights = np.random.default_rng(style).lognormal(0, 0.6, len(WORDS)) / np.arange(1, len(WORDS) + 1)
    return " ".join(np.random.default_rng([style, seed]).choice(WORDS, length, p=weights / weights.sum()))


def authors_texts(authors="ABC", each=3, length=1500):
    """`{"A_1": text, ...}`, with a style for each author."""
    return {f"{name}_{n}": prose(style, length, n) for style, name in enumerate(authors) for n in range(1, each + 1)}


def write_first_novels(folder):
    """Made-up texts with names from the manual's first study."""
    titles = {"CBronte": "Jane Professor Villette", "ABronte": "Agnes Tenant", "Austen": "Emma", "EBronte": "Wuthering"}
    for style, author in enumerate(titles, 3):
        write_files(folder, {f"{author}_{t}": prose(style, 1500, n) for n, t in enumerate(titles[author].split())})


def play(style, scenes=4):
    """A play in TEI. In each scene, Ann and Tom speak once."""
    cast = '<person xml:id="Ann" sex="F"/><person xml:id="Tom" sex="M"/>'
    speeches = (
        [f'<sp who="#{who}"><l>{prose(style, 300, 2 * scene + n)}</l></sp>' for n, who in enumerate(["Ann", "Tom"])]
        for scene in range(scenes)
    )
    body = "".join(f'<div type="scene">{"".join(scene)}</div>' for scene in speeches)
    return f'<TEI><teiHeader>{cast}</teiHeader><text><div type="act">{body}</div></text></TEI>'


def write_files(folder, files):
    """Write `{name: text or bytes}`. A name without an extension gets `.txt`."""
    for name, content in files.items():
        path = Path(folder, name if "." in name else f"{name}.txt")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def shell_words(line):
    """The words of a command that pystylo printed, as this system would hand them over."""
    if os.name != "nt":
        return shlex.split(line)
    return [word.strip('"') for word in shlex.split(line, posix=False)]


def words(corpus):
    """`{document: its tokens with spaces between}`."""
    tokens, ends = corpus.tokens, zip(corpus.starts, corpus.starts + corpus.lengths, strict=True)
    spelt = (" ".join(tokens.vocabulary[word] for word in tokens.ids[start:stop]) for start, stop in ends)
    return dict(zip(corpus.metadata.names, spelt, strict=True))


def read_csv(path, **options):
    return pd.read_csv(path, keep_default_na=False, **options)


def read_newick(text):
    taxa = dendropy.TaxonNamespace(is_case_sensitive=True)
    how = {"preserve_underscores": "'" not in text, "case_sensitive_taxon_labels": True, "taxon_namespace": taxa}
    return dendropy.Tree.get(data=text, schema="newick", **how)


def newick_edges(text):
    """Each split of the unrooted tree, as the side without the first name, with its length and its label."""
    tree = read_newick(text)
    names = frozenset(taxon.label for taxon in tree.taxon_namespace)
    edges = {}
    for node in tree.preorder_node_iter(lambda node: node.parent_node):
        side = frozenset(leaf.taxon.label for leaf in node.leaf_iter())
        side = names - side if min(names) in side else side
        edges[side] = edges.get(side, (0,))[0] + (node.edge.length or 0), node.label
    return edges


@dataclass
class Results:
    folder: Path
    said: str

    def __truediv__(self, name):
        return self.folder / name

    @property
    def summary(self):
        return json.loads(self.text("summary.json"))

    def text(self, name):
        return (self.folder / name).read_text("utf-8")

    def csv(self, name, **options):
        return read_csv(self.folder / name, **options)


class Command:
    """`cli("delta", ...)` must succeed and gives its `Results`; `cli.fails(...)` gives the message."""

    def __init__(self, capsys):
        self._capsys, self._runs = capsys, 0

    def __call__(self, *arguments):
        arguments, self._runs = list(map(str, arguments)), self._runs + 1
        if "--out" not in arguments:
            arguments += ["--out", f"out{self._runs}"]
        status, printed = main(arguments), self._capsys.readouterr()
        assert status == 0, printed.err
        return Results(Path(arguments[arguments.index("--out") + 1]).resolve(), printed.out)

    def fails(self, *arguments):
        before = set(Path().rglob("*"))
        status, printed = main(list(map(str, arguments))), self._capsys.readouterr()
        assert status != 0, printed.out
        assert set(Path().rglob("*")) == before, "a refused run left files behind"
        return printed.err


def metre(authors=12, each=3, gap=3.0, seed=0):
    """A scholar's table of plays. Comedies have more rhyme by `gap` standard deviations; `stress` can be negative."""
    random, writer = np.random.default_rng(seed), np.repeat(np.arange(authors), each)
    habits = random.normal(size=(authors, 3))[writer] + random.normal(0, 0.3, (len(writer), 3))
    about = {"sample": [f"Play {n}" for n in range(len(writer))], "author": [f"Poet {n}" for n in writer]}
    about |= {"genre": np.where(writer % 2, "comedy", "tragedy"), "year": 1590 + np.arange(len(writer))}
    rhyme = 30 + 4 * (habits[:, 0] + gap * (writer % 2))
    return pd.DataFrame(about | {"rhyme": rhyme, "Run-on": 1500 + 100 * habits[:, 1], "stress": habits[:, 2]}).round(2)
