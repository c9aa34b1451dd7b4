"""All of the judge but the running of programs builds for WebAssembly, and names mistakes there."""
import os
import subprocess

from judging import JudgeTest
from program import ROOT

CLANG = ["clang", "--target=wasm32-wasi", "--sysroot=" + os.environ.get("WASI_SYSROOT", "/usr")]
RUN = """const wasi = new (require("wasi").WASI)({ version: "preview1" });
    const module = new WebAssembly.Module(require("fs").readFileSync("name.wasm"));
    wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));"""


class WebAssembly(JudgeTest):
    def test_mistakes_are_named_from_inputs_and_answers(self):
        empty = self.write("empty.c", "int main(void) { return 0; }")
        try:
            subprocess.run([*CLANG, empty], cwd=self.folder, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            self.skipTest("clang cannot link for wasm32-wasi")
        sources = [path for folder in ["src", "app/judge", "tests/judge/wasm"]
                   for path in (ROOT / folder).rglob("*.c") if path.parent.name != "run"]
        sources.append(ROOT / "app/system/list.c")
        subprocess.run([*CLANG, "-std=gnu17", "-D_GNU_SOURCE", "-msimd128", "-mbulk-memory",
                        "-Werror=implicit-function-declaration", "-Wl,-z,stack-size=1048576",
                        *(f"-I{ROOT / folder}" for folder in ["app", "include", "src"]),
                        *sources, "-o", "name.wasm"], cwd=self.folder, check=True)
        said = subprocess.check_output(
            ["node", "--no-warnings", "--experimental-wasi-unstable-preview1", "-e", RUN],
            cwd=self.folder).decode()
        self.assertEqual(said.splitlines(), [
            "missed-capture:7 7번 칸에서는 말을 잡지 않습니다.",
            "finished-piece-passes a piece on Goal can use up a roll, as a pass. "
            "It should never be chosen."])
