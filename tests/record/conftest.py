import contextlib
import glob
import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest
from plain_course import Course, cell, default_cells


@pytest.fixture(scope="session")
def postgresql():
    """The folder with the socket of a server of our own, which listens nowhere else."""
    found = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    if not found:
        pytest.skip("PostgreSQL's server is not installed")
    programs = Path(found).resolve().parent
    account = {"user": "nobody"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if account:
            shutil.chown(folder, "nobody")

        def run(program, *arguments):
            subprocess.run([programs / program, *arguments], check=True, capture_output=True, cwd=folder, **account)

        run("initdb", "--no-sync", "--auth=trust", "--encoding=UTF8", "--username=course", f"{folder}/data")
        run("pg_ctl", "start", "-w", "-D", f"{folder}/data", "-l", f"{folder}/log", "-o", f"-k {folder} -h ''")
        yield folder
        run("pg_ctl", "stop", "-m", "immediate", "-D", f"{folder}/data")


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def essay_course(request, tmp_path):
    """The plain course with a written answer, `why`, on each kind of database."""
    config = ""
    if request.param == "postgresql":
        import psycopg

        socket, name = request.getfixturevalue("postgresql"), f"course_{uuid.uuid4().hex}"
        with contextlib.closing(psycopg.connect(host=socket, user="course", dbname="postgres", autocommit=True)) as db:
            db.execute(f"create database {name}")
        config = f'c.CourseDirectory.db_url = "postgresql://course@/{name}?host={socket}"'
    cells = [*default_cells(), cell("So.", "why", "markdown", solution=True, points=4)]
    return Course.plain(tmp_path / "course", cells, config)
