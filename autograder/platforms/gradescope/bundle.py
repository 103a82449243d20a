"""The zip that an instructor uploads: two scripts, our wheel, the packages' versions, and the assignment."""

import base64
import hashlib
import re
import sys
from collections.abc import Iterable
from datetime import datetime
from importlib import metadata, resources
from pathlib import Path
from typing import Literal

import msgspec

import autograder
from autograder.course.errors import Refusal
from autograder.course.files import Files, read_trusted
from autograder.platforms.gradescope.students import Student
from autograder.platforms.lms.archive import zipped

FORMAT_VERSION = 1
CONTENTS = "assignment.msgpack"
DISTRIBUTION = "statlearn-autograder"
SCRIPTS = ("setup.sh", "run_autograder")
WHEEL = "Wheel-Version: 1.0\nGenerator: autograder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
LatePenalty = Literal["per day", "whole score", "none", "by hand"]


class Contents(msgspec.Struct, frozen=True):
    """What a run needs of the course."""

    parcel: bytes  # the grading job
    ignored: list[str]
    timezone: str
    due: datetime | None
    students: list[Student]
    late_penalty: LatePenalty  # "by hand" where it rests on more than one submission
    version: int = FORMAT_VERSION


def bundle(contents: Contents, imports: Iterable[str]) -> bytes:
    """`imports` are the modules that the notebooks and the references use."""
    own = resources.files(__package__) / "files"
    files = {name: (own / name).read_bytes() for name in SCRIPTS}
    files |= {
        "install_python.py": (own / "install_python.txt").read_bytes(),
        "python-version.txt": "{}.{}\n".format(*sys.version_info).encode(),
        "requirements.txt": _lines(_requirements(imports)),
        "constraints.txt": _lines(_installed_versions()),
        CONTENTS: msgspec.msgpack.encode(contents),
    }
    return zipped(files | _wheel(), executable=SCRIPTS)


def read_contents(source: Path) -> Contents:
    return msgspec.msgpack.decode((source / CONTENTS).read_bytes(), type=Contents)


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in sorted(set(lines))).encode()


def _requirements(imports: Iterable[str]) -> list[str]:
    providers = metadata.packages_distributions()
    names = {name for module in imports for name in providers.get(module.partition(".")[0], [])} - {DISTRIBUTION}
    for name in sorted(names):
        # The index has nothing by that name, or somebody else's package.
        if not _is_from_an_index(metadata.distribution(name)):
            raise Refusal(
                f"The assignment imports {name}, which was installed from a folder or a URL, so Gradescope cannot "
                "install it. Put its modules beside the notebook, or into course_lib if only the references use it."
            )
    return list(names)


def _is_from_an_index(distribution: metadata.Distribution) -> bool:
    is_condas = (distribution.read_text("INSTALLER") or "").strip() == "conda"
    return is_condas or distribution.read_text("direct_url.json") is None


def _installed_versions() -> list[str]:
    versions: dict[str, str] = {}
    for distribution in filter(_is_from_an_index, metadata.distributions()):
        name = re.sub(r"[-_.]+", "-", distribution.name or "").lower()
        # The first on the path is the one that is imported. An index has no local versions, such as "2.1+cpu".
        versions.setdefault(name, distribution.version.partition("+")[0])
    return [f"{name}=={version}" for name, version in versions.items() if name not in ("", DISTRIBUTION)]


def _wheel() -> Files:
    """This very installation of the engine, without the bundled course and its solutions."""
    distribution = metadata.distribution(DISTRIBUTION)
    package = read_trusted(Path(autograder.__file__).parent, [".*", "__pycache__", "bundled"])
    files = {f"autograder/{path}": data for path, data in package.items()}
    name = f"{DISTRIBUTION.replace('-', '_')}-{distribution.version}"
    info = f"{name}.dist-info"
    for file in ("METADATA", "entry_points.txt"):
        files[f"{info}/{file}"] = (distribution.read_text(file) or "").encode()
    files[f"{info}/WHEEL"] = WHEEL.encode()
    record = [f"{path},sha256={_checksum(data)},{len(data)}" for path, data in files.items()]
    files[f"{info}/RECORD"] = _lines([*record, f"{info}/RECORD,,"])
    return {f"{name}-py3-none-any.whl": zipped(files)}


def _checksum(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
