"""Refuses connections at once and by name. The page's policy is what keeps them from leaving."""

import errno
import socket
from typing import NoReturn


class NoNetworkError(OSError):
    pass


def refuse(*arguments: object, **options: object) -> NoReturn:
    raise NoNetworkError(errno.ENETUNREACH, "there is no network here")


def adapt() -> None:
    for name in ("getaddrinfo", "gethostbyname", "gethostbyname_ex"):
        setattr(socket, name, refuse)
    for name in ("connect", "connect_ex", "sendto"):
        setattr(socket.socket, name, refuse)
