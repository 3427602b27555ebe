"""A real PostgreSQL of the tests' own, reached only through a socket in its folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.support.programs import required


class Postgres:
    def __enter__(self):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(required("initdb", *debians)).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="shapeparty-postgres-"))
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=party", "--encoding=UTF8", "data")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-k {self._folder} -c listen_addresses='' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log", f"--options={options}")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=immediate")

    def new_database(self):
        name = f"party{next(self._numbers)}"
        self._run("createdb", f"--host={self._folder}", "--username=party", name)
        return f"postgresql://party@/{name}?host={self._folder}"

    @contextmanager
    def pgbouncer(self, url):
        """Yields the URL of that database behind a pooler whose few backends change at every transaction."""
        settings = self._folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host={self._folder} user=party\n[pgbouncer]\n"
            f"unix_socket_dir = {self._folder}\n"
            "listen_port = 6432\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
            "server_round_robin = 1\nlog_connections = 0\nlog_disconnections = 0\n"
        )
        command = [required("pgbouncer", "/usr/sbin"), settings]
        with subprocess.Popen(command, user=self._user, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert any("process up" in line for line in process.stderr)
                yield f"{url}&port=6432"
            finally:
                process.kill()

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
