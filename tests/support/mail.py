"""A real mail server on loopback that keeps what it is sent."""

from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.services import HOST, free_port

HANG_UP = "421 Gone"


class Mailbox:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://{HOST}:{self.port}"
        self.letters = []
        self.refusal = None  # such as "451 Try later"

    def to(self, address):
        return [letter for letter in self.letters if letter["To"] == address]

    async def handle_DATA(self, server, session, envelope):
        if self.refusal == HANG_UP:
            server.transport.abort()
        elif not self.refusal:
            self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.refusal or "250 OK"


@contextmanager
def mail_server():
    mailbox = Mailbox()
    controller = Controller(mailbox, hostname=HOST, port=mailbox.port, server_hostname="localhost")
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()
