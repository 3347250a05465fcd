"""The standard streams. They outlive a block, and always lead to the console of the current run."""

import codecs
import io
from typing import Any

from ..wire import Stream
from .console import Console


def open_streams() -> list[io.TextIOWrapper]:
    stdin = io.TextIOWrapper(io.BufferedReader(_Input()), encoding="utf-8")
    names: list[Stream] = ["stdout", "stderr"]
    return [stdin] + [
        io.TextIOWrapper(
            _Output(name), encoding="utf-8", errors="backslashreplace", write_through=True
        )
        for name in names
    ]


class _Output(io.RawIOBase):
    def __init__(self, stream: Stream) -> None:
        self.name = f"<{stream}>"
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        Console.current.write(self._stream, self._decoder.decode(data))
        return len(data)


class _Input(io.RawIOBase):
    name = "<stdin>"
    _unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread and (line := Console.current.read_line()) is not None:
            self._unread = f"{line}\n".encode()
        size = min(len(buffer), len(self._unread))
        buffer[:size], self._unread = self._unread[:size], self._unread[size:]
        return size
