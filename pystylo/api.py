"""The names that `import pystylo` offers. The `as` tells type checkers that each is public."""
# ruff: noqa: I001

from pystylo.authorship.attribution import Attribution as Attribution
from pystylo.authorship.candidates import Candidates as Candidates, attribute as attribute, rolling as rolling
from pystylo.authorship.imposters import Thresholds as Thresholds, imposters as imposters
from pystylo.authorship.rolling_delta import rolling_delta as rolling_delta
from pystylo.authorship.sample_size import sample_sizes as sample_sizes
from pystylo.chronology.course import Course as Course, trend as trend
from pystylo.classification.classify import classify as classify, side_by_side as side_by_side
from pystylo.classification.result import Classification as Classification
from pystylo.corpus.corpus import Corpus as Corpus
from pystylo.corpus.measurements import Measurements as Measurements
from pystylo.corpus.samples import Samples as Samples
from pystylo.corpus.tokeniser import Tokeniser as Tokeniser
from pystylo.distances.maps import Map as Map, mds as mds, pca as pca
from pystylo.distances.matrix import Distances as Distances
from pystylo.distances.measures import Distance as Distance, z_scores as z_scores
from pystylo.distances.network import Network as Network, network as network
from pystylo.exploration.delta import delta as delta
from pystylo.exploration.trees import Trees as Trees
from pystylo.exploration.describe import Description as Description, describe as describe
from pystylo.exploration.mwe import ExpressionList as ExpressionList, mwe as mwe
from pystylo.exploration.settings import SettingsComparison as SettingsComparison, compare_settings as compare_settings
from pystylo.features.association import MweSelection as MweSelection
from pystylo.features.concordance import ConcordanceLines as ConcordanceLines, concordance as concordance
from pystylo.features.expressions import Expressions as Expressions, find_expressions as find_expressions
from pystylo.features.selection import Features as Features
from pystylo.features.stopwords import pronouns as pronouns, stopwords as stopwords
from pystylo.features.table import FeatureTable as FeatureTable
from pystylo.groups.authors import AuthorSamples as AuthorSamples, sample_authors as sample_authors
from pystylo.groups.chance import chance_separation as chance_separation
from pystylo.groups.comparison import Comparison as Comparison, compare as compare
from pystylo.groups.drivers import Drivers as Drivers, explain_branch as explain_branch, explain_pair as explain_pair
from pystylo.groups.keyness import Keyness as Keyness, keyness as keyness
from pystylo.groups.scan import Scan as Scan, scan_culling as scan_culling, scan_window as scan_window
from pystylo.groups.verdict import GroupTest as GroupTest
from pystylo.groups.zeta import Zeta as Zeta, zeta as zeta
from pystylo.models.model import Model as Model
from pystylo.models.registry import Classifier as Classifier
from pystylo.reading.lists import read_list as read_list
from pystylo.reading.measurements import read_measurements as read_measurements
from pystylo.reading.read import read as read
from pystylo.results.outcome import Outcome as Outcome
from pystylo.studies.annotate import Annotate as Annotate
from pystylo.studies.attribute import Attribute as Attribute
from pystylo.studies.classify import Classify as Classify
from pystylo.studies.compare import Compare as Compare
from pystylo.studies.concordance import Concordance as Concordance
from pystylo.studies.delta import Delta as Delta
from pystylo.studies.describe import Describe as Describe
from pystylo.studies.mwe import Mwe as Mwe
from pystylo.studies.record import load_study as load_study
from pystylo.studies.rolling import Rolling as Rolling
from pystylo.studies.running import run_and_save as run_and_save
from pystylo.studies.slice import Slice as Slice
from pystylo.studies.trend import Trend as Trend
from pystylo.studies.verify import Verify as Verify
from pystylo.support.errors import InputError as InputError
from pystylo.support.progress import on_progress as on_progress
from pystylo.support.table import Table as Table
from pystylo.tagging.annotation import Annotation as Annotation, annotate as annotate
from pystylo.trees.sweep import Sweep as Sweep
from pystylo.trees.tree import Tree as Tree
from pystylo.verification.result import Verification as Verification
from pystylo.verification.verify import verify as verify
