import subprocess
import sys

import pytest
from django.db import connection

from tests.support.servers import ROOT, environment
from wordgame import jobs
from wordgame.operations import checks


def found():
    return [message.id.removeprefix("wordgame.") for message in (*checks.services(), *checks.public_address())]


def test_the_defaults_are_whole():
    assert found() == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"REDIS_URL": "localhost:6379"}, "E001"),
        ({"WORKER": True}, "E002"),
        ({"SENDS_MAIL": True}, "E003"),
        ({"PUBLIC_URL": "http://words.test/game"}, "E004"),
        ({"SECRET_KEY": "short"}, "W002"),
        ({"PUBLIC_URL": "http://words.test", "RATE_LIMITS": False}, "W003"),
    ],
)
def test_a_half_made_configuration_is_named(settings, changes, expected):
    for name, value in changes.items():
        setattr(settings, name, value)
    assert expected in found()


def test_redis_goes_with_postgresql(settings):
    settings.REDIS_URL = "redis://127.0.0.1:6379/0"
    assert found() == (["W001"] if connection.vendor == "sqlite" else [])


def test_servers_do_all_the_work_until_told_of_a_worker(settings):
    settings.REDIS_URL = "redis://127.0.0.1:6379/0"
    assert jobs.of_a_server() == jobs.JOBS
    settings.WORKER = True
    assert set(jobs.of_a_server()) == set(jobs.JOBS) - set(jobs.of_a_worker())


def test_starting_django_does_not_load_celery(tmp_path):
    script = "import django, sys; django.setup(); sys.exit('celery' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", script], env=environment(tmp_path), cwd=ROOT) == 0
