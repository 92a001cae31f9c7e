"""The names that `import pystylo` offers."""

from pystylo.authorship.attribution import Attribution
from pystylo.authorship.candidates import Candidates, attribute, rolling
from pystylo.authorship.imposters import Thresholds, imposters
from pystylo.authorship.rolling_delta import rolling_delta
from pystylo.authorship.sample_size import sample_sizes
from pystylo.chronology.course import Course, trend
from pystylo.classification.classify import classify, side_by_side
from pystylo.classification.result import Classification
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.samples import Samples
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.distances.maps import Map, mds, pca
from pystylo.distances.matrix import Distances
from pystylo.distances.measures import Distance, z_scores
from pystylo.distances.network import Network, network
from pystylo.exploration.delta import Trees, delta
from pystylo.exploration.describe import Description, describe
from pystylo.exploration.mwe import ExpressionList, mwe
from pystylo.exploration.settings import SettingsComparison, compare_settings
from pystylo.features.association import MweSelection
from pystylo.features.concordance import ConcordanceLines, concordance
from pystylo.features.expressions import Expressions, find_expressions
from pystylo.features.selection import Features
from pystylo.features.stopwords import pronouns, stopwords
from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples, sample_authors
from pystylo.groups.chance import chance_separation
from pystylo.groups.comparison import Comparison, compare
from pystylo.groups.drivers import Drivers, explain_branch, explain_pair
from pystylo.groups.keyness import Keyness, keyness
from pystylo.groups.scan import Scan, scan_culling, scan_window
from pystylo.groups.verdict import GroupTest
from pystylo.groups.zeta import Zeta, zeta
from pystylo.models.model import Model
from pystylo.models.registry import Classifier
from pystylo.reading.lists import read_list
from pystylo.reading.measurements import read_measurements
from pystylo.reading.read import read
from pystylo.results.outcome import Outcome
from pystylo.studies.annotate import Annotate
from pystylo.studies.attribute import Attribute
from pystylo.studies.classify import Classify
from pystylo.studies.compare import Compare
from pystylo.studies.concordance import Concordance
from pystylo.studies.delta import Delta
from pystylo.studies.describe import Describe
from pystylo.studies.mwe import Mwe
from pystylo.studies.record import load_study
from pystylo.studies.rolling import Rolling
from pystylo.studies.running import run_and_save
from pystylo.studies.slice import Slice
from pystylo.studies.trend import Trend
from pystylo.studies.verify import Verify
from pystylo.support.errors import InputError
from pystylo.support.progress import on_progress
from pystylo.support.table import Table
from pystylo.tagging.annotation import Annotation, annotate
from pystylo.trees.sweep import Sweep
from pystylo.trees.tree import Tree
from pystylo.verification.result import Verification
from pystylo.verification.verify import verify

__all__ = [
    "Annotate",
    "Annotation",
    "Attribute",
    "Attribution",
    "AuthorSamples",
    "Candidates",
    "Classification",
    "Classifier",
    "Classify",
    "Compare",
    "Comparison",
    "Concordance",
    "ConcordanceLines",
    "Corpus",
    "Course",
    "Delta",
    "Describe",
    "Description",
    "Distance",
    "Distances",
    "Drivers",
    "ExpressionList",
    "Expressions",
    "FeatureTable",
    "Features",
    "GroupTest",
    "InputError",
    "Keyness",
    "Map",
    "Measurements",
    "Model",
    "Mwe",
    "MweSelection",
    "Network",
    "Outcome",
    "Rolling",
    "Samples",
    "Scan",
    "SettingsComparison",
    "Slice",
    "Sweep",
    "Table",
    "Thresholds",
    "Tokeniser",
    "Tree",
    "Trees",
    "Trend",
    "Verification",
    "Verify",
    "Zeta",
    "annotate",
    "attribute",
    "chance_separation",
    "classify",
    "compare",
    "compare_settings",
    "concordance",
    "delta",
    "describe",
    "explain_branch",
    "explain_pair",
    "find_expressions",
    "imposters",
    "keyness",
    "load_study",
    "mds",
    "mwe",
    "network",
    "on_progress",
    "pca",
    "pronouns",
    "read",
    "read_list",
    "read_measurements",
    "rolling",
    "rolling_delta",
    "run_and_save",
    "sample_authors",
    "sample_sizes",
    "scan_culling",
    "scan_window",
    "side_by_side",
    "stopwords",
    "trend",
    "verify",
    "z_scores",
    "zeta",
]
