import pytest

from tests.stack.stacks import running_stack, start_together


@pytest.fixture(scope="package")
def shared_stack():
    with running_stack() as stack:
        yield stack


@pytest.fixture
def stack(shared_stack):
    """Whatever an earlier test left stopped is started again. A traceback from a server fails the test."""
    stack = shared_stack
    for layer in ([stack.postgres, stack.redis], [*stack.servers, stack.worker, stack.beat]):
        start_together(*(process for process in layer if process.child.poll() is not None))
    logged = [len(server.log) for server in stack.servers]
    yield stack
    for server, before in zip(stack.servers, logged, strict=True):
        assert "Traceback" not in server.log[before:], server.log[before:]
