"""Make or update a checkout's .venv: `make_environment.py CHECKOUT EXTRA`. Run by environment.sh.

It needs only the standard library. A stamp is written last, so an interrupted run is simply done again.
"""

import fcntl
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

EXTRAS = ("runtime", "test", "dev")  # each includes those before it


class Environment:
    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self.python = self.folder / "bin" / "python"
        self.stamps = self.folder / "installed"
        self.unfinished = self.folder / "unfinished"
        # The path is part of the stamp because an environment does not survive a move.
        self.location = os.fsencode(checkout) + b"\n"
        self.stamp = self.location + (checkout / "pyproject.toml").read_bytes()

    def stamp_of(self, extra: str) -> bytes:
        path = self.stamps / extra
        return path.read_bytes() if path.exists() else b""

    def has(self, extra: str) -> bool:
        return self.is_sound() and self.stamp_of(extra) == self.stamp

    def is_sound(self) -> bool:
        """Whether pip can build on it. One that was cut short may hold half a package that looks whole."""
        stamp = self.stamp_of("runtime")
        moved = bool(stamp) and not stamp.startswith(self.location)
        return self.python.exists() and not self.unfinished.exists() and not moved

    def install(self, extra: str, lock: int) -> None:
        if not self.is_sound():
            self.create()
        say(
            f"Installing Ladder and its {extra} dependencies in {self.folder}. This can take a minute or two."
        )
        target = "." if extra == "runtime" else f".[{extra}]"
        command = [*self.pip(), "install", "--quiet", "--disable-pip-version-check", "--editable", target]
        self.unfinished.touch()
        # pip inherits the lock, so that it is still held if only this process is killed.
        pip = subprocess.run(command, cwd=self.checkout, pass_fds=[lock], stderr=subprocess.PIPE)
        if pip.returncode < 0:
            sys.exit("pip was killed. Run the command again.")
        self.unfinished.unlink()
        if pip.returncode:
            say(pip.stderr.decode(errors="replace"))
            sys.exit("pip could not install the dependencies. Put right what it says above, and try again.")
        subprocess.run([self.python, "-m", "compileall", "-q", self.checkout / "solver"])
        self.stamps.mkdir(exist_ok=True)
        for included in EXTRAS[: EXTRAS.index(extra) + 1]:
            (self.stamps / included).write_bytes(self.stamp)

    def create(self) -> None:
        if not find_spec("venv"):
            sys.exit("This Python has no venv module. Install it (`apt install python3-venv`) and try again.")
        say(f"Making a Python environment in {self.folder}.")
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(exist_ok=True)
        self.unfinished.touch()
        options = [] if find_spec("ensurepip") else ["--without-pip"]
        if subprocess.run([sys.executable, "-m", "venv", *options, self.folder]).returncode:
            sys.exit("Python could not make the environment. Put right what it says above, and try again.")

    def pip(self) -> list[str | Path]:
        """A command that installs into the environment. Debian leaves pip out of it without python3-venv."""
        if (self.folder / "bin" / "pip").exists():
            return [self.python, "-m", "pip"]
        if wheels := sorted(Path("/usr/share/python-wheels").glob("pip-*.whl")):
            return [self.python, wheels[-1] / "pip"]
        if find_spec("pip"):
            return [sys.executable, "-m", "pip", "--python", self.python]
        sys.exit("This Python has neither ensurepip nor pip. Run `apt install python3-venv` and try again.")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def main(checkout: Path, extra: str) -> None:
    environment = Environment(checkout)
    lock = os.open(checkout, os.O_RDONLY)  # the folder itself, which leaves no file behind
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        say("Waiting for another command to finish installing.")
        fcntl.flock(lock, fcntl.LOCK_EX)
    if not environment.has(extra):
        environment.install(extra, lock)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[2])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"The environment could not be made ({error}). Check that you can write to the checkout.")
