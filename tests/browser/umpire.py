"""The umpire's side of a game: `sandtable-cli play --teams` on loopback."""
import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = 90


def until(condition, what):
    """Waits for the condition to give something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}.")
        time.sleep(0.03)
    return found


class Umpire:
    def __init__(self, scenario, *options):
        self.folder = tempfile.TemporaryDirectory()
        self.file = Path(self.folder.name) / "game.sandtable"
        self.port = 0
        self._start(scenario, "--save", self.file, "--seed", "browser", *(f"--option={each}" for each in options))

    def _start(self, *arguments):
        self.process = subprocess.Popen(
            [os.environ["SANDTABLE_CLI"], "play", *arguments, "--teams", f"127.0.0.1:{self.port}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8",
            env={**os.environ, "XDG_STATE_HOME": self.folder.name})
        self.port = int(self.do("devices")["address"].rstrip("/").rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self._start(self.file)

    def close(self):
        if self.process.returncode is None:
            self.kill()
        self.folder.cleanup()

    def do(self, verb, **fields):
        print(json.dumps({"do": verb, **fields}), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        assert reply["ok"], f"{verb} {fields}: {reply}"
        return reply

    def view(self, viewer="umpire"):
        return self.do("view", **{"as": viewer})["view"]

    def unit(self, unit):
        return self.view()["units"][unit]

    def token(self, role):
        return self.do("invite", role=role)["token"]

    def waiting(self, role, verb="submit"):
        return [item for item in self.view()["inbox"] if item["from"] == role and item["do"] == verb]

    def item(self, role, verb="submit"):
        return until(lambda: self.waiting(role, verb), f"{role}'s {verb}")[0]

    def accept(self, role, verb="submit", **fields):
        return self.do("accept", item=self.item(role, verb)["item"], **fields)

    def get(self, path, token, *headers):
        """Every byte of the response to a request."""
        lines = [f"GET {path} HTTP/1.1", "Host: test", f"Authorization: Bearer {token}", "Connection: close", *headers]
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            connection.sendall("\r\n".join([*lines, "", ""]).encode())
            return connection.makefile("rb").read()
