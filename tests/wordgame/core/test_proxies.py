from ipaddress import ip_network

import pytest

from wordgame.core.proxies import resolved


def arriving(peer, **headers):
    lines = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return resolved({"type": "http", "scheme": "http", "root_path": "/forged", "client": [peer, 1], "headers": lines})


@pytest.mark.parametrize(
    ("https", "proxies", "peer", "forwarded", "caller"),
    [
        (False, [], "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        (True, [], "127.0.0.1", "192.0.2.1", "192.0.2.1"),
        (True, [], "::1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (True, [], "127.0.0.1", "192.0.2.66, 127.0.0.1", "127.0.0.1"),
        (True, [], "127.0.0.1", "192.0.2.66, nonsense", "127.0.0.1"),
        (True, [], "10.0.0.9", "192.0.2.66", "10.0.0.9"),
        (False, ["10.0.0.5"], "10.0.0.5", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (False, ["10.0.0.5"], "10.0.0.9", "192.0.2.66", "10.0.0.9"),
        (True, ["10.1.0.0/24"], "127.0.0.1", "192.0.2.66, 192.0.2.1, 10.1.0.7", "192.0.2.1"),
    ],
)
def test_only_a_known_proxy_is_believed_and_only_about_its_own_caller(
    settings, https, proxies, peer, forwarded, caller
):
    settings.HTTPS, settings.PROXIES = https, [ip_network(each) for each in proxies]
    scope = arriving(peer, x_forwarded_for=forwarded)
    assert (scope["client"][0], scope["root_path"]) == (caller, "")


def test_only_the_proxy_can_say_that_a_request_was_plain_and_nobody_that_it_was_secure(settings):
    assert arriving("127.0.0.1", x_forwarded_proto="https")["scheme"] == "http"
    settings.HTTPS = True
    assert arriving("127.0.0.1")["scheme"] == "https"
    assert arriving("127.0.0.1", x_forwarded_proto="http")["scheme"] == "http"
    assert arriving("10.0.0.9", x_forwarded_proto="http")["scheme"] == "https"
