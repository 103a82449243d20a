"""Everything that imports nbgrader."""

import sys

# jsonschema would import this for the "iri" format, which nothing here uses. That is half of nbgrader's start-up time.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
