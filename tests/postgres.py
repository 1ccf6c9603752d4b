"""A PostgreSQL server of the tests' own, on loopback and in a throwaway folder. No other server is ever used."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.absent import absent
from tests.browser import free_port

ROLE = "researcher"  # It owns its databases, and is no superuser.
ABSENT = "PostgreSQL is not installed (Debian: apt-get install postgresql)."
# Settings that a real server may have, and that must change no result.
AWKWARD = "extra_float_digits = 0\ndefault_transaction_isolation = 'repeatable read'\ntimezone = 'Asia/Kolkata'\n"


def find_programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self, folder, settings):
        self.password, self.port = secrets.token_hex(12), free_port()
        self._folder, self._numbers = folder, count()
        (folder / "password").write_text(self.password)
        self._user = "nobody" if os.geteuid() == 0 else None  # The server refuses to run as root.
        for path in (folder, folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        self._run(
            "initdb", "-U", "admin", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--locale=C", "-N"
        )
        with (folder / "data" / "postgresql.conf").open("a") as file:
            file.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n{settings}")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        """As by a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def sql(self, statement, url="/postgres"):
        """As the superuser, in the database at `url`."""
        address = {"host": "127.0.0.1", "hostaddr": "127.0.0.1", "port": self.port, "dbname": url.rpartition("/")[2]}
        with psycopg.connect(**address, user="admin", password=self.password, autocommit=True) as connection:
            result = connection.execute(statement)
            return result.fetchall() if result.description else None

    def new_database(self, options="LOCALE_PROVIDER icu ICU_LOCALE 'en'"):
        """By default it sorts text as a dictionary does, which SQLite does not."""
        name = f"study{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} OWNER {ROLE} TEMPLATE template0 {options}")
        return f"postgresql://{ROLE}@127.0.0.1:{self.port}/{name}"

    def cut_connections(self, url):
        name = url.rpartition("/")[2]
        self.sql(f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'")

    def emptied(self, url):
        """Far quicker than a new database."""
        self.cut_connections(url)
        self.sql(f"ALTER DATABASE {url.rpartition('/')[2]} RESET ALL")
        self.sql(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public AUTHORIZATION {ROLE}", url)
        return url

    @cached_property
    def database(self):
        return self.new_database()

    def _run(self, program, *words):
        command = [find_programs() / program, "-D", "data", *words]
        done = subprocess.run(command, cwd=self._folder, user=self._user, env={}, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@contextmanager
def running_postgres(settings=""):
    """Meanwhile, libpq's variables hold this server's password and nothing else."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PG")]:
            patch.delenv(name)
        server = Postgres(Path(folder), settings)
        patch.setenv("PGPASSWORD", server.password)
        patch.setenv("PGPASSFILE", f"{folder}/none")
        server.start()
        try:
            server.sql(f"CREATE ROLE {ROLE} LOGIN PASSWORD '{server.password}'")
            yield server
        finally:
            server.stop()


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        absent(ABSENT)
    with running_postgres(f"fsync = off\n{AWKWARD}") as server:
        yield server


@pytest.fixture
def database(postgres):
    """The address of an empty one."""
    return postgres.emptied(postgres.database)


@pytest.fixture(params=["sqlite", "postgresql"])
def store_url(request):
    """Runs a test on both databases. For SQLite it is None."""
    return request.getfixturevalue("database") if request.param == "postgresql" else None


def name_store(study, url):
    """Edit study.toml, as a user would."""
    path = study / "study.toml"
    lines = [line for line in path.read_text().splitlines(keepends=True) if not line.startswith("store =")]
    path.write_text("".join([f'store = "{url}"\n' if url else "", *lines]))
    return study
