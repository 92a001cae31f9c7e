"""Attribution through the Python API, for the benchmark to time: python api_attribute.py KNOWN UNKNOWN"""

import sys

import pystylo

found = pystylo.attribute(pystylo.read(sys.argv[1]), pystylo.read(sys.argv[2]))
print(found.authors, found.verdicts, found.findings)
