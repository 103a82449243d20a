"""Reference implementations for a first course in statistical learning."""

from course_lib.curse import *  # noqa: F403
from course_lib.decision import *  # noqa: F403
from course_lib.decomposition import *  # noqa: F403
from course_lib.linear import *  # noqa: F403
from course_lib.logistic import *  # noqa: F403
from course_lib.neighbors import *  # noqa: F403
from course_lib.selection import *  # noqa: F403
