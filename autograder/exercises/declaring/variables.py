"""Questions whose answer is a variable with one right value: a value, or a choice."""

import functools
import numbers
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from autograder.exercises.comparing.parts import Parts
from autograder.exercises.declaring.declaration import ATOL, Exercise, Function, Mistake
from autograder.sandbox import answers, readers
from autograder.sandbox.values import WrongForm, array_of, is_pandas, is_tensor

# Below this, the default `atol` would swallow a noticeable share of the key.
TINY = 1e-5


class Variable(Exercise):
    """The reference, the mistakes and the alternatives are functions that return a value for the variable."""

    stands_alone = True

    @property
    def parameters(self) -> list[str]:
        return []

    def answer_from(self, function: Function) -> Any:
        return function()

    def cases(self, title: str, *, weight: float = 1) -> Any:
        raise TypeError(f"a {type(self).__name__} has no cases: its answer is a variable, not a function")

    def example(self, *args: Any) -> None:
        raise TypeError(f"a {type(self).__name__} has no examples: its self-check checks the form")

    def figure(self, *args: Any) -> Any:
        raise TypeError(f"a {type(self).__name__} has no figure: that is for functions and formulas")

    def _add_mistakes(self, hints: Mapping[Any, str] | None) -> None:
        if not isinstance(hints, (Mapping, type(None))):
            raise TypeError(
                '`mistakes` gives the hint for each wrong answer, as in mistakes={12.5: "That is the sum."}'
            )
        for wrong, hint in (hints or {}).items():
            if not isinstance(hint, str):
                raise TypeError(f"the hint for the mistake {wrong!r} must be a sentence")
            self.mistakes.append(Mistake(_giving(wrong, str(wrong)), hint))


class Value(Variable):
    """A variable that holds a number, a string, an array, a set or a table.

    Parameters
    ----------
    name : the variable's name.
    key : the right value, or a function that returns it.
    rtol, atol : how close a number must be. Whole numbers must be equal, unless one of these is given.
    mistakes : the hint for each known wrong value.
    ordered, parts, accept, forbid, personal : as for `Exercise`. A personal key is a function of the student's id.

    Example
    -------
    >>> mean_price = Value("mean_price", 509357.89, rtol=1e-3, mistakes={450000: "That is the median."})
    """

    kind = "value"

    def __init__(
        self,
        name: str,
        key: Any,
        *,
        rtol: float | None = None,
        atol: float | None = None,
        ordered: bool = True,
        parts: Parts = (),
        accept: Function | None = None,
        mistakes: Mapping[Any, str] | None = None,
        forbid: Sequence[str] = (),
        personal: str | None = None,
    ) -> None:
        if personal and not _is_function(key):
            raise TypeError("a personal key is a function of the student's id")
        work_out = key if _is_function(key) else _giving(key, "key")

        @functools.lru_cache(maxsize=64)
        def reference(*student: str) -> Any:
            value = work_out(*student)
            return _with_floats(value) if rtol or atol else value

        super().__init__(
            reference,
            name=name or "",
            rtol=rtol,
            atol=atol,
            ordered=ordered,
            parts=parts,
            forbid=forbid,
            personal=personal,
            accept=accept and _without_form(accept),
        )
        self._add_mistakes(mistakes)

    @property
    def reader(self) -> str:
        return answers.VALUE

    def only_case(self, practice: bool) -> tuple[Any, ...]:
        key = self.reference("instructor") if self.personal else self.reference()
        if key is None or key is Ellipsis:
            raise ValueError(f"the key is {key}, as it is where a `return` is missing")
        return (readers.form_of(key),)

    def check_expected(self, expected: Any) -> None:
        super().check_expected(expected)
        size = max(_sizes(expected), default=0)
        if self.has_own_atol or not 0 < size < 1:
            return
        if not self.personal:
            self._size = size
        if self.has_own_tolerance:
            # A relative tolerance was asked for, and 0 must not pass for a small p-value.
            self.tolerance = self.tolerance._replace(atol=0 if self.personal else ATOL * size)
        elif size < TINY:
            raise ValueError(
                f"the key is as small as {size:.1g}. Give `rtol=` if its digits matter, or `atol=` if it stands for 0"
            )


class Choice(Variable):
    """A variable that holds the chosen option, or all that apply. Case and spaces do not matter.

    Parameters
    ----------
    name : the variable's name.
    key : the right option. A set means "select all that apply", and only just that set is right.
    of : the options: a string of letters, or a list of words, numbers or truth values.
    also : a list of further answers that earn full marks, as where two options turn out to be right.
    mistakes : the hint for each wrong option. For "select all", the key is a whole answer, such as "a, b".

    Example
    -------
    >>> why = Choice("why", "b", of="abcd", mistakes={"a": "More data does not change the bias."})
    """

    kind = "choice"

    def __init__(
        self,
        name: str,
        key: Any,
        *,
        of: Iterable[Any],
        also: Sequence[Any] = (),
        mistakes: Mapping[Any, str] | None = None,
    ) -> None:
        if not isinstance(also, (list, tuple)):
            raise TypeError('`also` is a list of whole answers, as in also=["c"]')

        def is_right(answer: str, expected: str, options: list[str], several: bool) -> bool:
            return answer == expected or answer in [readers.read_choice(other, options, several) for other in also]

        super().__init__(_giving(key, "key"), name=name or "", accept=is_right if also else None)
        self.options = _options(of)
        self.several = isinstance(key, (set, frozenset, list, tuple))
        self._add_mistakes(mistakes)
        declared = [("the key", key)]
        declared += [("a further answer", other) for other in also]
        declared += [("a mistake", wrong) for wrong in mistakes or {}]
        for role, answer in declared:
            try:
                readers.read_choice(answer, self.options, self.several)
            except (WrongForm, NotImplementedError) as error:
                advice = "" if self.several else ' For "select all that apply", give a set as the key.'
                raise ValueError(f"{role} of {name}, {answer!r}, is no possible answer. {error}{advice}") from None

    @property
    def reader(self) -> str:
        return answers.CHOICE

    def only_case(self, practice: bool) -> tuple[Any, ...]:
        return self.options, self.several


def _options(of: Any) -> list[str]:
    usage = 'give two or more different options, as in of="abcd" or of=["bias", "variance"]'
    if not isinstance(of, Iterable):
        raise TypeError(usage)
    if isinstance(of, str) and not of.isalnum():
        of = re.split("[,/|]", of) if re.search("[,/|]", of) else of.split()
    if isinstance(of, (set, frozenset)):
        of = sorted(of, key=str)
    options = [str(option).strip() for option in of]
    spellings = set(map(readers.spelling_of, options)) - {""}
    if len(spellings) != len(options) or len(options) < 2:
        raise ValueError(usage)
    return options


def _is_function(key: Any) -> bool:
    return callable(key) and not hasattr(key, "is_number")  # A SymPy symbol can be called too.


def _giving(value: Any, name: str) -> Function:
    def give(*student: str) -> Any:
        return value

    give.__name__ = name
    return give


def _without_form(accept: Function) -> Function:
    """The last argument of a value's case is its form, which is no concern of the instructor's."""
    return lambda *arguments: accept(*arguments[:-1])


def _with_floats(key: Any) -> Any:
    """Whole numbers are compared exactly, so a tolerance would not reach them."""
    if isinstance(key, dict):
        return {name: _with_floats(part) for name, part in key.items()}
    if isinstance(key, (list, tuple, set, frozenset)):
        container = next(kind for kind in (list, tuple, set, frozenset) if isinstance(key, kind))
        return container(map(_with_floats, key))
    if is_pandas(key, "DataFrame"):
        return key.astype(dict.fromkeys(key.select_dtypes("integer"), float))
    if is_tensor(key):
        key = array_of(key)
    if isinstance(key, numbers.Integral) and not isinstance(key, bool):
        return float(key)
    if getattr(getattr(key, "dtype", None), "kind", None) in ("i", "u"):
        return key.astype(float)
    return key


def _sizes(value: Any) -> list[float]:
    """The magnitudes of the floats in a decoded value."""
    if isinstance(value, float):
        return [abs(value)] if np.isfinite(value) else []
    if hasattr(value, "shape"):
        value = np.asarray(value).ravel().tolist()
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple, set, frozenset)):
        return [size for part in value for size in _sizes(part)]
    return []
