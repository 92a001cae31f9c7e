"""What is timed. In a command line, `@name` is a source corpus or an input from inputs.py."""

from dataclasses import dataclass, field

BRITISH, SLOVENE = "@british-fiction", "@slovene-parliament/speeches.csv.gz"
SWEEP = "--mfw 100-1000"
SELECTION = "--where role=regular --min-words 100 --min-documents 20 --group-by gender"
FOUNDING = f"{SELECTION} --chunks 15 --features mwe --mfw 50-1200 --distance eder"
PARTIES = f"{SLOVENE} --where role=regular --where party=LDS,SDP,SKD,SLS,SDSS,ZS --label party"
ATTRIBUTION_PEER = "scikit-learn", "scikit_attribute"
CASES = "@cases/known @cases/questioned"
ROSE = "@roman-de-la-rose/reference_set @roman-de-la-rose/test_set --window 5000 --step 500"


@dataclass(frozen=True)
class Job:
    title: str
    ours: str
    peers: dict[str, str] = field(default_factory=dict)


def alike(title: str, command: str, arguments: str, peer: str, script: str, **others: str) -> Job:
    """A job whose peer takes the same arguments."""
    return Job(title, f"pystylo {command} {arguments}", {peer: f"peers/{script}.py {arguments}", **others})


def delta(title: str, arguments: str, peer: str = "scikit-learn", **others: str) -> Job:
    return alike(f"`delta`, {title}", "delta", arguments, peer, "scikit_delta", **others)


def classify(title: str, arguments: str) -> Job:
    return alike(f"`classify`, {title}, 4M", "classify", f"{PARTIES} {arguments}", "scikit-learn", "scikit_classify")


def in_r(arguments: str) -> dict[str, str]:
    return {package: f"peers/r_delta.R {package} {arguments}" for package in ("stylo", "quanteda")}


def api(title: str, corpus: str, features: str) -> Job:
    peer = f"peers/scikit_delta.py {corpus} {SWEEP} --features {features}"
    return Job(f"API sweep, {title}", f"api_delta.py {corpus} {features}", {"scikit-learn": peer})


JOBS = [
    Job("`--help`", "pystylo --help"),
    delta("words, 85 essays, 0.2M words", f"@federalist {SWEEP}"),
    delta("words, 26 novels, 5.6M words", f"{BRITISH} {SWEEP}", **in_r(f"{BRITISH} words 1")),
    delta("`chars:4`, 5.6M", f"{BRITISH} {SWEEP} --features chars:4", **in_r(f"{BRITISH} chars 4")),
    delta("`words:2`, 75 novels, 12M", f"@novels {SWEEP} --features words:2", **in_r("@novels words 2")),
    delta("`words:3`, 5.6M", f"{BRITISH} {SWEEP} --features words:3"),
    delta("`chars:3-7`, 5.6M", f"{BRITISH} {SWEEP} --features chars:3-7"),
    delta("words in Cyrillic, 5.6M", f"@cyrillic {SWEEP}"),
    delta("lemmas by party, 11M", f"{SLOVENE} {SWEEP} --group-by party --features lemmas --language sl"),
    delta("`--mfw 50-4730` with culling, 12M", "@novels --mfw 50-4730 --culling 0-100:20"),
    delta("1,000 bootstrap trees, 12M", "@novels --mfw 1000 --bootstrap 1000"),
    delta("neighbour joining, 1,140 samples", f"@novels {SWEEP} --chunk-size 10000 --linkage nj", "scikit-bio"),
    delta("5,000 samples", f"@novels {SWEEP} --chunk-size 2335"),
    delta("one file of 12M words", f"@one-file {SWEEP} --chunks 30"),
    delta("100,000 short speeches, 4M", f"@short-speeches.csv {SWEEP} --group-by party"),
    delta("100,000 files, 10M", f"@small-files {SWEEP} --group-by author"),
    delta("`words:2` by party, 24M", f"@speeches-24M.csv {SWEEP} --group-by party --features words:2"),
    delta("founding study, 11M", f"{SLOVENE} {FOUNDING}", "NLTK"),
    Job("`delta`, the same without its two checks", f"pystylo delta {SLOVENE} {FOUNDING} --permutations 0"),
    delta("founding study, 450 TEI sittings, 20M", f"@parlamint {FOUNDING}", "lxml and NLTK"),
    delta("founding study, 24M", f"@speeches-24M.csv {FOUNDING}", "NLTK"),
    Job("`delta`, founding study, 240M", f"pystylo delta @speeches-240M.csv {FOUNDING}"),
    api("words, 5.6M", BRITISH, "words"),
    api("`words:2`, 12M", "@novels", "words:2"),
    alike("`mwe`, 11M", "mwe", SLOVENE, "NLTK", "nltk_mwe"),
    Job("`mwe`, `mwe:2-6`, 11M", f"pystylo mwe {SLOVENE} --features mwe:2-6"),
    alike("`slice`, 12M", "slice", "@novels --chunk-size 10000 --out out", "plain Python", "python_slice"),
    alike("`describe`, 11M", "describe", f"{SLOVENE} --group-by gender", "pandas", "pandas_describe"),
    Job("`describe`, `--divide chapters`, 12M", "pystylo describe @novels --divide chapters"),
    alike("`compare`, 11M", "compare", f"{SLOVENE} {SELECTION}", "scikit-bio", "skbio_compare"),
    Job("`compare`, three factors, 11M", f"pystylo compare {SLOVENE} {SELECTION} --adjust-for party --adjust-for year"),
    Job("`compare`, 200 groups, 0.2M", "pystylo compare @200-authors.csv --group-by author"),
    Job("`compare`, 2,000 groups, 1.8M", "pystylo compare @2000-authors.csv --group-by author"),
    alike("`trend`, 26 novels, 5.6M", "trend", f"{BRITISH} --over year", "scikit-learn", "scikit_trend"),
    alike("`concordance`, 11M", "concordance", f"'bi rad' {SLOVENE}", "NLTK", "nltk_concordance"),
    classify("`nb`", "--classifier nb --features words:1-2"),
    classify("default", ""),
    Job("`classify`, 200 authors, 0.2M", "pystylo classify @200-authors.csv"),
    Job("`classify`, 2,000 authors, 1.8M", "pystylo classify @2000-authors.csv"),
    alike("`attribute`, 300 passages, 8M", "attribute", "@passages/known @passages/unknown", *ATTRIBUTION_PEER),
    Job("`attribute`, 200 authors, 0.2M", "pystylo attribute @200-authors.csv @cases/questioned"),
    Job("`attribute`, 2,000 authors, 1.8M", "pystylo attribute @2000-authors.csv @cases/questioned"),
    Job(
        "API `attribute`, 26 authors",
        f"api_attribute.py {CASES}",
        {"scikit-learn": f"peers/scikit_attribute.py {CASES}"},
    ),
    alike("`rolling`, 532 windows", "rolling", ROSE, *ATTRIBUTION_PEER),
    Job("`verify`, 676 ratios, 0.5M", f"pystylo verify {CASES} --reference @cases/reference"),
]
