"""A real nginx on loopback, with the configuration of docs/hosting.md."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.servers import HOST_NAME, Client, free_port, wait_until

PROGRAM = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
MANUAL = Path(__file__).parents[1] / "docs" / "hosting.md"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    """Only the name, the ports and the certificate's folder differ from the manual."""

    def __init__(self, folder):
        self._folder, self._port, self.plain_port = folder, free_port(), free_port()
        self.url, self.page_url = (f"https://{n}:{self._port}" for n in ("127.0.0.1", HOST_NAME))

    def before(self, first, second):
        [site] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
        for theirs, ours in {
            "/etc/letsencrypt/live/games.example.org": self._folder,
            "games.example.org": HOST_NAME,
            "listen 443 ": f"listen 127.0.0.1:{self._port} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            ":8642;": f":{first.port};",
            ":8643;": f":{second.port};",
        }.items():
            assert theirs in site
            site = site.replace(theirs, str(ours))
        folders = "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY)
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (self._folder / "nginx.conf").write_text(f"{main} http {{ {folders}\n{site} }}")
        self._certify()
        flags = ["-p", self._folder, "-c", "nginx.conf", "-e", "error.log"]
        self._process = subprocess.Popen([PROGRAM, *flags])
        wait_until(self._listens)
        return self

    def _certify(self):
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=park"
        names = ["-addext", f"subjectAltName=DNS:{HOST_NAME},IP:127.0.0.1"]
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        command = ["openssl", *request.split(), *names, *files]
        subprocess.run(command, cwd=self._folder, check=True, capture_output=True)

    def _listens(self):
        assert self._process.poll() is None, (self._folder / "error.log").read_text()
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self._port)):
            return True

    def client(self):
        return Client(
            self.url, verify=ssl.create_default_context(cafile=self._folder / "fullchain.pem")
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(30)
