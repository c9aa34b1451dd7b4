"""Runs yut with a pseudo-terminal for its output."""
import os
import pty
import signal
import subprocess
from contextlib import suppress

from program import YUT, environment


def on_terminal(*arguments, until=None, then=None, env=None):
    """The exit status and all that was shown. Calls `then(process)` once `until` has appeared."""
    controller, terminal = pty.openpty()
    process = subprocess.Popen(
        [YUT, *map(str, arguments)], stdin=subprocess.DEVNULL, stdout=terminal, stderr=terminal,
        env=environment(**{"TERM": "xterm", **(env or {})}),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # Linux reports the end of a terminal as an error
        while chunk := os.read(controller, 65536):
            shown += chunk
            if until and until.encode() in shown:
                until = None
                then(process)
    os.close(controller)
    return process.wait(), shown.decode()
