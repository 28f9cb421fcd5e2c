import http.client
import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.clients import Client
from tests.support.servers import ROOT
from tests.support.services import HOST, free_port


def test_a_taken_port_gets_one_sentence(server):
    run = subprocess.run(server.argv, env=server.env, capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr == f"Port {server.port} is taken: choose another, as in `make run PORT={server.port + 1}`.\n"


def test_a_second_server_on_one_sqlite_file_is_refused(server):
    argv = [*server.command, "serve", "--port", str(free_port())]
    run = subprocess.run(argv, env=server.env, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert run.stderr.startswith(f"Another server is using {server.data_dir}")
    assert server.healthy()


@pytest.mark.parametrize(
    ("lack", "sentence"),
    [
        ("sys.version_info = (3, 10, 0)", "wordgame needs Python 3.11 or newer"),
        ("sys.modules['ensurepip'] = None", "Python's venv module is missing"),
    ],
)
def test_an_unfit_python_gets_one_sentence(tmp_path, lack, sentence):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    (tmp_path / "sitecustomize.py").write_text(f"import sys; {lack}")
    make = ["make", "run", f"PYTHON=env PYTHONPATH=. {sys.executable}"]
    run = subprocess.run(make, cwd=tmp_path, capture_output=True, text=True)
    assert run.stderr.startswith(sentence)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("DATABASE_URL", "wordgame.db"),
        ("DATABASE_URL", f"postgresql://ada:hunter2/x@{HOST}/wordgame"),
        ("EMAIL_URL", f"{HOST}:587"),
        ("WORDGAME_URL", "words.test"),
        ("WORDGAME_DATA_DIR", "/dev/null/wordgame"),
    ],
)
def test_a_mistyped_setting_gets_one_line_without_its_password(server, variable, value):
    argv = [sys.executable, "-m", "wordgame.settings"]
    run = subprocess.run(argv, env=server.env | {variable: value}, capture_output=True, text=True)
    assert re.fullmatch(f"{variable} is a .*\n", run.stderr)
    assert "hunter2" not in run.stderr


def test_the_version_is_our_own(server):
    run = subprocess.run([*server.command, "--version"], env=server.env, capture_output=True, text=True)
    assert run.stdout == f"{version('wordgame')}\n"


@pytest.mark.parametrize("name", ["secret_key", "wordgame.sqlite3"])
def test_what_holds_secrets_is_private(server, name):
    assert (server.data_dir / name).stat().st_mode & 0o777 == 0o600


def test_static_files_are_served_compressed_and_for_ever(server):
    visitor = Client(server)
    stylesheet = re.search(r'href="(/static/[^"]+\.css)"', visitor.request("GET", "/accounts/login/").text)[1]
    headers = visitor.request("GET", stylesheet).headers
    assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == ("gzip", True)


def test_a_huge_body_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection(HOST, server.port)
    connection.request("POST", "/api/v1/guests", headers={"Content-Length": str(2**31)})
    response = connection.getresponse()
    assert (response.status, json.load(response)["code"]) == (413, "too_large")
    connection.close()


def test_an_unknown_host_is_refused_quietly(server):
    assert Client(server).request("GET", "/api/v1/pools", headers={"Host": "elsewhere.example"}).status_code == 400
    assert "Traceback" not in server.log
