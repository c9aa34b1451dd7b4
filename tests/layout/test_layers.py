"""Dependencies point one way, as docs/design.md draws them, and each file says what it is for."""
import re
import unittest
from pathlib import PurePosixPath

from program import ROOT

RULES = {"src/base", "src/rules"}
SOLVERS = RULES | {"src/check", "src/dice", "src/odds"}

# The folders whose private headers each layer may include, besides its own.
BELOW = {
    "include/yut": set(),
    "src/base": set(),
    "src/rules": {"src/base"},
    "src/check": RULES,
    "src/dice": RULES,
    "src/odds": RULES,
    "src/game": SOLVERS,
    "src/text": SOLVERS | {"src/game"},
    "src/view": SOLVERS | {"src/game", "src/text"},
    "app/system": set(),
    "app/judge": {"app/system"},
    "app/cli": {"app/system", "app/judge"},
    "bindings/python": {"app/system"},
    "bindings/js": set(),
    "web/judge": {"app/system", "app/judge", "bindings/js"},
}

# Inside the library a public header belongs to the layer that implements it.
PUBLIC = {
    "core": "src/base", "rules": "src/rules", "check": "src/check", "dice": "src/rules",
    "odds": "src/odds", "solve": "src/odds", "game": "src/game", "analysis": "src/game",
    "players": "src/game", "why": "src/game", "text": "src/text", "record": "src/text",
    "view": "src/view", "yut": "src/view",
}


def sources():
    for top in "include", "src", "app", "bindings/python", "bindings/js/native", "web/judge":
        for path in sorted((ROOT / top).rglob("*.[ch]")):
            yield PurePosixPath(path.relative_to(ROOT).as_posix()), path.read_text()


def layer_of(path):
    return "/".join(path.parts[:2])


def included_layers(path, text):
    for name in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        found = [place / name for place in (ROOT / path.parent, ROOT / "src", ROOT / "app", ROOT)]
        header = next((file for file in found if file.exists()), None)
        yield layer_of(header.resolve().relative_to(ROOT.resolve())) if header else name
    if path.parts[0] == "src":
        yield from (PUBLIC[name] for name in re.findall(r"^#include <yut/(\w+)\.h>", text, re.M))


def breaches(path, text):
    own = layer_of(path)
    return [f"{path} includes {layer}" for layer in included_layers(path, text)
            if layer != own and layer not in BELOW[own]]


class Layers(unittest.TestCase):
    def test_no_layer_includes_one_above_it(self):
        self.assertEqual([line for source in sources() for line in breaches(*source)], [])

    def test_a_breach_is_seen(self):
        for path, include in [("src/rules/a.c", '"text/words.h"'), ("src/odds/a.c", "<yut/game.h>"),
                              ("app/judge/a.c", '"base/work.h"'),
                              ("app/system/a.c", '"../cli/messages.h"')]:
            self.assertEqual(len(breaches(PurePosixPath(path), f"#include {include}\n")), 1)

    def test_only_the_platforms_own_files_ask_which_system_it_is(self):
        asking = [str(path) for path, text in sources()
                  if re.search(r"_WIN32|__APPLE__|__linux__|<(windows|unistd|pthread)\.h>", text)]
        self.assertIn("src/base/platform/windows.c", asking)
        homes = ("src/base/platform/", "app/system/posix/", "app/system/windows/")
        self.assertEqual([path for path in asking if not path.startswith(homes)], [])

    def test_each_file_opens_with_what_it_is_for(self):
        self.assertEqual([str(path) for path, text in sources() if not text.startswith("/*")], [])
