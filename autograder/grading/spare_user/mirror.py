"""Link or copy into the scratch folder what notebooks need and a spare user cannot reach, such as a Python in /root."""

import contextlib
import os
import re
import shutil
import stat
import sys
import sysconfig
from pathlib import Path

from autograder.grading.environment import python_path, site_folders
from autograder.sandbox.paths import is_inside, parts_of

LONGEST_SCRIPT = 100_000


def can_enter(folder: Path) -> bool:
    """Whether a user who owns nothing, and is in no group, can."""
    return all(step.stat().st_mode & stat.S_IXOTH for step in [folder, *folder.parents])


def _can_read(path: Path) -> bool:
    folder = path if path.is_dir() else path.parent
    return can_enter(folder) and bool(path.stat().st_mode & stat.S_IROTH)


class Mirror:
    """Each mirrored path lies under `folder`, by its full name. `secrets` are left out."""

    def __init__(self, folder: Path, granted: list[Path], secrets: list[Path]) -> None:
        self.folder, self.secrets = folder, set(secrets)
        prefixes = _closed_prefixes()
        importable = [path for path in [*site_folders(), *python_path(), *_added_by_pth()] if path.exists()]
        closed = [path for path in importable if not _can_read(path) and not is_inside(path, [*secrets, *prefixes])]
        self.added = [path for path in _added_by_pth() if path in closed]
        data = [path for path in granted if not all(map(_is_fit_to_share, [path, *path.rglob("*")]))]
        self.roots = [*prefixes, *closed, *data]
        # In a virtual environment, the base's own packages are not used, and can be many.
        base = {"base": sys.base_prefix, "platbase": sys.base_prefix}
        self.unused = {Path(sysconfig.get_path("purelib", vars=base))} - set(site_folders())
        for path in [*(part for prefix in prefixes for part in parts_of(prefix)), *closed, *data]:
            self._mirror_root(path)
        for prefix in prefixes:
            self._redirect_scripts(self.place_of(prefix))

    def place_of(self, path: Path) -> Path:
        """Where notebooks find `path`."""
        for root in self.roots:
            for spelling in (root, root.resolve()):
                if path.is_relative_to(spelling):
                    return self._under_folder(root.resolve() / path.relative_to(spelling))
        return path

    def variables(self) -> dict[str, str]:
        """The environment variables with which the mirrored Python finds its parts."""
        variables = {"PYTHONPATH": _joined([self.place_of(path) for path in [*python_path(), *self.added]])}
        user_base = self._under_folder(Path(sysconfig.get_config_var("userbase")).resolve())
        if user_base.exists():
            variables["PYTHONUSERBASE"] = str(user_base)
        libraries = [Path(entry) for entry in os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep) if entry]
        if Path(sys.base_prefix) in self.roots and sysconfig.get_config_var("Py_ENABLE_SHARED"):
            libraries.insert(0, Path(sys.base_prefix, "lib"))
        variables["LD_LIBRARY_PATH"] = _joined([self.place_of(path) for path in libraries])
        return {name: value for name, value in variables.items() if value}

    def _under_folder(self, path: Path) -> Path:
        return self.folder / path.relative_to(path.anchor)

    def _mirror_root(self, path: Path) -> None:
        target = self.place_of(path)
        for parent in reversed(target.parents):
            if not parent.exists():
                _make_folder(str(parent))
        source = path.resolve()
        if self.place_of(source) not in (source, target):
            target.symlink_to(self.place_of(source))
        else:
            self._mirror(str(source), str(target))

    def _mirror(self, source: str, target: str) -> None:
        mode = os.lstat(source).st_mode
        # One root may lie inside another.
        with contextlib.suppress(FileExistsError):
            if stat.S_ISLNK(mode):
                os.symlink(self.place_of(Path(os.path.realpath(source))), target)
            elif stat.S_ISREG(mode):
                _link_or_copy(source, target, mode)
            elif Path(source) in self.secrets:
                # The server, which is root, can still import our package through this.
                os.symlink(source, target)
            elif stat.S_ISDIR(mode) and Path(source) not in self.unused:
                _make_folder(target)
                for name in os.listdir(source):
                    self._mirror(f"{source}/{name}", f"{target}/{name}")

    def _redirect_scripts(self, prefix: Path) -> None:
        """pyvenv.cfg and the installed commands name the Python that they belong to."""
        spellings = {str(spelling) for root in self.roots for spelling in (root, root.resolve())}
        pattern = re.compile("|".join(map(re.escape, sorted(spellings, key=len, reverse=True))))
        for file in [*prefix.glob("pyvenv.cfg"), *prefix.glob("bin/*")]:
            if file.is_symlink() or not file.is_file() or file.stat().st_size > LONGEST_SCRIPT:
                continue
            text = os.fsdecode(file.read_bytes())
            if text.startswith("#!") or file.name == "pyvenv.cfg":
                # It may be a link to the original, which must stay as it is.
                file.unlink()
                file.write_bytes(os.fsencode(pattern.sub(lambda found: str(self.place_of(Path(found[0]))), text)))
                file.chmod(0o755)


def _closed_prefixes() -> list[Path]:
    """A virtual environment points to its base, and so moves with it."""
    own, base = Path(sys.prefix), Path(sys.base_prefix)

    def is_open(prefix: Path) -> bool:
        return can_enter(prefix) and all(_can_read(part.resolve()) for part in parts_of(prefix))

    if not is_open(base):
        return list(dict.fromkeys([own, base]))
    return [] if is_open(own) else [own]


def _added_by_pth() -> list[Path]:
    """The folders of editable installations."""
    files = [file for folder in site_folders() for file in folder.glob("*.pth")]
    lines = [line.strip() for file in files for line in file.read_text(errors="replace").splitlines()]
    return [Path(line) for line in lines if line.startswith("/")]


def _is_fit_to_share(path: Path) -> bool:
    return path.is_symlink() or (_can_read(path) and not path.stat().st_mode & stat.S_IWOTH)


def _make_folder(path: str) -> None:
    os.makedirs(path, exist_ok=True)
    os.chmod(path, 0o755)


def _link_or_copy(source: str, target: str, mode: int) -> None:
    """A link shares its mode with the original, and needs the same disk."""
    if mode & (stat.S_IROTH | stat.S_IWOTH) == stat.S_IROTH:
        with contextlib.suppress(OSError):
            os.link(source, target)
    if not os.path.lexists(target):
        # With its time, or Python would compile each module anew.
        shutil.copy2(source, target)
        os.chmod(target, 0o755 if mode & stat.S_IXUSR else 0o644)


def _joined(paths: list[Path]) -> str:
    return os.pathsep.join(map(str, paths))
