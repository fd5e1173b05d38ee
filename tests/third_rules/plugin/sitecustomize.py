"""Adds the third version to any Python that has this folder on its PYTHONPATH. To play it:

PYTHONPATH=tests/third_rules/plugin scripts/play play delve --hero leaper
"""

from third_version import VERSION

from undercroft.games.delve.versions import VERSIONS

VERSIONS[3] = VERSION
