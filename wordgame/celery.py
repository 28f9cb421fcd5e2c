"""`celery -A wordgame worker` and `celery -A wordgame beat`. Nothing else imports this, so nothing else loads Celery.

A task takes no arguments and finds what is due in the database. One that is lost, with a killed worker or a flushed
Redis, is made good by the next, so nothing is retried and no result is kept.
"""

import os
from importlib import import_module

import django
from celery import Celery, signals
from django.conf import settings
from django.core.management import CommandError, call_command

from wordgame.core.database import OUTAGES

# Beat goes on sending while no worker runs, and Redis holds all that it sends.
SHORTEST_INTERVAL_SECONDS = 5
TIME_LIMIT_SECONDS = 600

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordgame.settings")
django.setup()
if not settings.REDIS_URL:
    raise SystemExit("Celery needs REDIS_URL. Without Redis, `wordgame serve` does the timed work itself.")

app = Celery("wordgame", broker=settings.REDIS_URL)
app.conf.update(
    beat_scheduler="celery.beat:Scheduler",  # keeps no file
    broker_connection_max_retries=None,
    task_ignore_result=True,
    task_time_limit=TIME_LIMIT_SECONDS,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_concurrency=3,  # a slow mail server and a long chore leave one process for the clocks
    worker_hijack_root_logger=False,  # Celery's own handler would log the text of exceptions
    worker_prefetch_multiplier=1,
)

for job in import_module("wordgame.jobs").of_a_worker():
    task = app.task(job.work, name=f"{job.work.__module__}.{job.work.__name__}")
    seconds = max(job.every_seconds, SHORTEST_INTERVAL_SECONDS)
    app.add_periodic_task(seconds, task.s(), name=task.name, expires=seconds)


@signals.worker_init.connect
def _check_configuration(**_: object) -> None:
    # Celery logs an exception from a signal's handler and carries on.
    try:
        call_command("check")
        import_module("wordgame.operations.checks").join_peers()
    except CommandError as error:
        raise SystemExit(str(error)) from error
    except OUTAGES as error:
        raise SystemExit(f"The database can't be opened: {str(error).splitlines()[0]}") from error
