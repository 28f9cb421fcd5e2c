"""What `wordgame serve` hands to Daphne. It relies on that command's start-up, so no other server can run it."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import path, re_path
from servestatic import ServeStaticASGI

from accounts.consumers import MeConsumer, UnknownRouteConsumer
from matches.play.consumers import MatchConsumer
from matches.watching.consumers import WatchConsumer
from wordgame.core.http import PooledHandler
from wordgame.core.proxies import behind_proxies
from wordgame.operations.probes import with_probes

_router = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            with_probes(PooledHandler()), root=settings.STATIC_ROOT, prefix=settings.STATIC_URL, immutable_file_test="."
        ),
        "websocket": URLRouter(
            [
                path("ws/v1/matches/<slug:match_id>", MatchConsumer.as_asgi()),
                path("ws/v1/watch/<slug:match_id>", WatchConsumer.as_asgi()),
                path("ws/v1/me", MeConsumer.as_asgi()),
                re_path("", UnknownRouteConsumer.as_asgi()),
            ]
        ),
    }
)
application = behind_proxies(_router)
