"""yut.exe in a console, which Wine makes of a pseudo-terminal."""
import fcntl
import os
import pty
import re
import select
import struct
import termios
import time
import tty
from pathlib import Path

from program import environment
from wine import EXE, InKoreanFolder

PATIENCE_SECONDS = 60
CONTROL_C_EXIT = 0xC000013A


class Console(InKoreanFolder):
    def start(self, *command):
        self.child, self.terminal = pty.fork()
        if not self.child:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
            os.execvpe("wine", ["wine", *command], environment(NO_COLOR="1"))
        self.addCleanup(os.close, self.terminal)

    def expect(self, words):
        """Wine draws blanks by moving the cursor, so they are left out on both sides."""
        shown = b""
        while words.replace(" ", "").encode() not in re.sub(rb"\x1b\[[?\d;]*\w|\s", b"", shown):
            is_ready = select.select([self.terminal], [], [], PATIENCE_SECONDS)[0]
            self.assertTrue(is_ready, shown.decode(errors="replace"))
            shown += os.read(self.terminal, 65536)

    def await_that(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def type(self, line):
        """Waits until Wine has taken over the terminal, which it does at the first read."""
        self.await_that(lambda: not termios.tcgetattr(self.terminal)[tty.LFLAG] & termios.ICANON)
        os.write(self.terminal, f"{line}\r".encode())

    def status(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.child, 0)[1])

    def test_korean_is_shown_and_typed(self):
        self.start(EXE, "play", "--pieces", "1", "--real-sticks", "--lang", "ko", "--save", "판")
        self.expect("B 팀: 대기 1, 완주 0 던질 차례입니다. 뭐가 나왔나요?")
        self.type("걸")
        self.expect("컴퓨터 대신 던져 주세요")
        self.type("그만")
        self.expect("기보를 저장했습니다")
        self.assertEqual(self.status(), 0)
        self.assertIn("gul", (self.folder / "판").read_text().lower())

    def test_errors_are_korean_while_the_output_goes_elsewhere(self):
        self.start("cmd", "/c", f"Z:{EXE} 없는명령 --lang ko > nul".replace("/", "\\"))
        self.expect('없는 명령입니다: "없는명령"')
        self.assertEqual(self.status(), 2)

    def test_ctrl_c_stops_the_judge_and_leaves_no_file(self):
        note = self.folder / "where"
        self.write("slow.py", f"import os\nwith open('Z:{note}', 'w') as note:\n"
                              "    note.write(os.getcwd())\nwhile True: pass")
        self.start(EXE, "judge", "dice", "slow.py")
        self.await_that(lambda: note.exists() and note.read_text())
        where = Path(os.environ["WINEPREFIX"], "drive_c", *note.read_text().split("\\")[1:])
        self.assertTrue(where.exists())
        os.write(self.terminal, b"\x03")
        self.assertEqual(self.status(), CONTROL_C_EXIT & 0xFF)
        self.assertFalse(where.parent.exists())

    def test_alone_in_its_console_it_offers_games(self):
        self.start(EXE)
        for choice, seat in [("", "B: the engine (easy)"), ("5", "B: a person")]:
            self.expect("Whom will you play?")
            self.type(choice)
            self.expect(seat)
            self.type("q")
        self.expect("Whom will you play?")
        self.type("q")
        self.assertEqual(self.status(), 0)

    def test_from_a_shell_it_shows_its_help(self):
        self.start("cmd", "/c", f"Z:{EXE}".replace("/", "\\"))
        self.expect("Usage: yut COMMAND")
        self.assertEqual(self.status(), 2)
