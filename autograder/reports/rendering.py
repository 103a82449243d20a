"""Fill a template. Text is escaped unless a filter here has made it safe."""

import base64
import functools
import re
from collections.abc import Callable

import jinja2
from markupsafe import Markup, escape

from autograder.course.wording import counted, number
from autograder.notebooks.markup import comment_html, note_html


def render(template: str, **context: object) -> str:
    page = _environment().get_template(template).render(context)
    # JSON can carry half of a surrogate pair, which no file can.
    return page.encode(errors="replace").decode()


def with_code(text: str) -> Markup:
    """Plain text, in which backticks set off code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


FILTERS: dict[str, Callable[..., object]] = {
    "number": number,
    "counted": counted,
    "with_code": with_code,
    "note": functools.lru_cache(maxsize=1024)(lambda text: Markup(note_html(text))),
    "markdown": functools.lru_cache(maxsize=1024)(lambda text: Markup(comment_html(text))),
    "base64": lambda data: Markup(base64.b64encode(data).decode()),
}


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("autograder.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(FILTERS)
    return environment
