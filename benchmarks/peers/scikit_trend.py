"""`pystylo trend` with scikit-learn's ridge regression, works and authors held out, and SciPy's correlations.

Its one permutation test shuffles the years among whole works. It draws no figure.
"""

import numpy as np
import pandas as pd
from scipy import stats
from scripted import WORD, parser
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize

options = parser()
options.add_argument("--over")
given = options.parse_args()
works = pd.read_csv(given.corpus / "metadata.csv", index_col=0)
files = [given.corpus / f"{name.removesuffix('.txt')}.txt" for name in works.index]
counter = CountVectorizer(input="filename", token_pattern=rf"{WORD}|[^\w\s]", ngram_range=(1, 2), max_features=3000)
roots, years = np.sqrt(normalize(counter.fit_transform(files), "l1").toarray()), works[given.over].to_numpy(float)

model = make_pipeline(StandardScaler(), RidgeCV(np.logspace(1, 4, 7)))
for units in range(len(files)), [file.stem.partition("_")[0] for file in files]:
    misses = np.abs(cross_val_predict(model, roots, years, groups=units, cv=LeaveOneGroupOut()) - years)
    print(misses.mean(), np.quantile(misses, 0.9))
z = stats.zscore(roots)
test = stats.permutation_test(
    [years - years.mean()], lambda y: ((y @ z) ** 2).sum(), permutation_type="pairings", n_resamples=999
)
p_values = stats.pearsonr(roots, years[:, None]).pvalue
print(test.pvalue, (stats.false_discovery_control(p_values) < 0.05).sum())
