"""Calls into nbgrader. Importing it takes seconds, so these modules are imported only where they are needed."""

import sys

# jsonschema would import this for the "iri" format, which nothing here uses. That is half of nbgrader's start-up time.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
