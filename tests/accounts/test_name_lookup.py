from django.db import connection

from accounts.models import User


def test_a_name_in_any_case_is_found_through_its_index(ada):
    if connection.vendor == "postgresql":
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    named = User.objects.filter(username__iexact="aDA")
    assert named.get() == ada
    assert "name_unique_in_any_case" in named.explain()
    assert not User.objects.filter(username__iexact="a_a").exists()
