"""What `wordgame serve` hands to Daphne. It relies on that command's start-up, so no other server can run it."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from servestatic import ServeStaticASGI

from wordgame.core.http import PooledHandler
from wordgame.core.proxies import behind_proxies
from wordgame.operations.probes import with_probes
from wordgame.urls import sockets

_router = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            with_probes(PooledHandler()), root=settings.STATIC_ROOT, prefix=settings.STATIC_URL, immutable_file_test="."
        ),
        "websocket": URLRouter(sockets),
    }
)
application = behind_proxies(_router)
