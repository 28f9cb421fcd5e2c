from contextlib import contextmanager

from django.db import connection


@contextmanager
def statements_run():
    """The SQL run inside. Django's own capture loses the text of a statement that psycopg has prepared."""
    statements = []

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield statements
