"""A figure for a journal: two panels in black and white, 12 cm wide, with one author highlighted.

usage: python paper_figure.py CORPUS AUTHOR

CORPUS is a folder of files named Author_Title.txt.
"""

import sys
from pathlib import Path

import matplotlib.pyplot as plt

import pystylo

CM = 1 / 2.54  # Matplotlib measures in inches

table = pystylo.read(sys.argv[1]).slice().count("words").top(300)
tree, components = table.distances().cluster(), pystylo.pca(table, correlation=True)

style = {"black_and_white": True, "highlight": sys.argv[2]}
figure, (left, right) = plt.subplots(1, 2, figsize=(12 * CM, 9 * CM), layout="constrained")
tree.plot(ax=left, title="(a) Cluster analysis", **style)
components.plot(ax=right, title="(b) Principal components", labels="title", **style)
figure.savefig("figure.pdf")
figure.savefig("figure.png", dpi=600)
plt.close(figure)

caption = f"(a) {tree.caption} (b) {components.caption} Works by {sys.argv[2]} are in black."
Path("figure-caption.txt").write_text(caption, "utf-8")
print(caption)
