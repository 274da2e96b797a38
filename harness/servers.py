"""Real server processes and a real PostgreSQL, on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Self, TypeVar

T = TypeVar("T")


def eventually(probe: Callable[[], T | None], patience: float = 30) -> T:
    """The first true value that `probe` gives. The patience only keeps a failure from hanging."""
    deadline = time.monotonic() + patience
    while not (value := probe()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return value


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def environment(**variables: str) -> dict[str, str]:
    """This process's, less whatever would steer a server."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("RIDE_THE_BUS_", "PORT"))}
    return inherited | variables


def running(source: Path | None) -> dict[str, str]:
    """The environment in which Python runs an unpacked commit, or else the working tree."""
    return environment(PYTHONPATH=str(source)) if source else environment()


class Server:
    """`with Server(path_or_url, *flags) as server` serves at `server.url`, also after a restart.

    With a `source` from `commits.unpacked`, it runs that commit instead of the working tree.
    """

    def __init__(self, database: Path | str, *flags: str, source: Path | None = None) -> None:
        self.command = [sys.executable, "-m", "ride_the_bus", "--database", str(database), *flags]
        self.environment = running(source)
        self.port = 0

    def __enter__(self) -> Self:
        self._log = tempfile.TemporaryFile("a+")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def start(self) -> None:
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._log, text=True, env=self.environment
        )
        assert self.process.stdout
        greeting = self.process.stdout.readline()
        assert greeting, self.log
        self.port = int(greeting.rpartition(":")[2])

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def stop(self, how: signal.Signals = signal.SIGINT) -> int:
        if self.process.returncode is None:
            self.process.send_signal(how)
            self.process.communicate(timeout=30)
        return self.process.returncode

    def restart(self) -> None:
        self.kill()
        self.start()


class Postgres:
    """A cluster of its own, which is gone after the `with` block.

    Only a benchmark needs it `durable`: a crash of the process alone loses nothing without fsync.
    """

    def __init__(self, durable: bool = False) -> None:
        self._durable = durable
        self.port = free_port()
        self._login = ("-h", "127.0.0.1", "-p", str(self.port), "-U", "bus")
        self._names = (f"bus{number}" for number in count())
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="ride-the-bus-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "bus", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        fsync = f"-c fsync={self._durable}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options, "-o", fsync)

    @property
    def pid(self) -> int:
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def copy_to_replica(self) -> None:
        """A replica that gets nothing more, and so lags by all that follows."""
        self._run("pg_basebackup", *self._login, "-D", "replica", "-c", "fast", "--no-sync")

    def fail_over(self) -> None:
        """The replica takes over the address."""
        self.crash()
        shutil.rmtree(self._folder / "data")
        (self._folder / "replica").rename(self._folder / "data")
        self.start()

    def offer_tls(self) -> Path:
        """Restart with a certificate for 127.0.0.1, which is its own authority."""
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=bus -keyout data/server.key"
        named = "-addext subjectAltName=IP:127.0.0.1 -out data/server.crt"
        self._run("openssl", *request.split(), *named.split())
        (self._folder / "data" / "server.key").chmod(0o600)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        self.crash()
        self.start()
        return self._folder / "data" / "server.crt"

    @contextmanager
    def pooled(self, url: str, mode: str) -> Iterator[str]:
        """The same database's URL through a PgBouncer with that pool_mode."""
        port = free_port()
        settings = self._folder / f"pgbouncer-{port}.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=bus\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            f"unix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
        )
        command = [_program("pgbouncer"), "--quiet", str(settings)]
        with subprocess.Popen(command, user=self._user) as pooler:
            try:
                eventually(lambda: _is_listening(port))
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def new_database(self) -> str:
        name = next(self._names)
        self._run("createdb", *self._login, name)
        return f"postgresql://bus@127.0.0.1:{self.port}/{name}"

    def execute(self, url: str, sql: str) -> None:
        """Run a script, all or nothing."""
        self._run("psql", "-X", "-v", "ON_ERROR_STOP=1", "-1", "-f", "-", url, script=sql)

    def dump(self, url: str) -> str:
        """A script for `execute`, without the comments and commands that vary with pg_dump."""
        lines = self._run("pg_dump", "--no-owner", url).splitlines(keepends=True)
        varying = ("--", "\n", "\\restrict", "\\unrestrict")
        return "".join(line for line in lines if not line.startswith(varying))

    def _run(self, program: str, *arguments: str, script: str = "") -> str:
        done = subprocess.run(
            [_program(program), *arguments],
            cwd=self._folder,
            user=self._user,
            env={"LC_ALL": "C", "PATH": os.defpath, "PGCLIENTENCODING": "UTF8"},
            input=script,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _program(name: str) -> str:
    """Debian keeps PostgreSQL's programs, and PgBouncer, off the PATH."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    found = shutil.which(name, path=os.pathsep.join([*debian, *os.get_exec_path(), "/usr/sbin"]))
    assert found, f"This needs {name}. scripts/check installs it."
    return found
