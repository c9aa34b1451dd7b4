/** Compiles C and C++ for wasi.ts to run, as much as can be like a contest's GCC on 64 bits. */
import { serveFiles } from "./files";
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import { type Files, MEMORY_LIMIT, serve } from "./guest";

/** What `bits/stdc++.h` gives here. The rest of the library would double the time to compile. */
const HEADERS = `algorithm array bit bitset cassert cctype cfloat chrono climits cmath cstdint cstdio
  cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory
  numeric optional queue random set sstream stack string tuple unordered_map unordered_set utility
  vector`;

/** Names that GCC's library has, and that contest code leans on. */
const GCC_NAMES = `namespace std { template <class T> T __gcd(T a, T b, int = 0) {
  while (b) { T rest = a % b; a = b; b = rest; } return a; } }`;

/** This C library has dropped `gets`, which older dialects have. */
const GETS = `#include <stdio.h>
#define gets old_gets
static char *old_gets(char *line) { *line = 0;
  return scanf("%[^\\n]", line) == EOF ? 0 : (getchar(), line); }`;

/** wasi.ts supplies these. */
const IMPORTED = ["__cxa_allocate_exception", "__cxa_throw", "__wrap_freopen", "system"];

const SUPPORT: Tree = {
  "imported.txt": IMPORTED.join("\n"),
  extra: {
    "gets.h": GETS,
    "memory.h": "#include <string.h>\n",
    bits: {
      "stdc++.h": [...HEADERS.split(/\s+/).map((name) => `#include <${name}>`), GCC_NAMES].join(
        "\n",
      ),
    },
  },
};

/** Address 0 is ordinary memory in WebAssembly, so a null pointer needs a check to crash. */
const FLAGS = `-O2 -w -gline-tables-only -DONLINE_JUDGE -DBOJ -isystem extra -ferror-limit=4
  -fsanitize=null -fsanitize-trap=null -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks
  -Wl,--stack-first,-z,stack-size=${2 ** 26},--max-memory=${MEMORY_LIMIT}
  -Wl,--wrap=freopen,--allow-undefined-file=imported.txt -o solution.wasm`;

const LANGUAGES = {
  c: {
    command: commands.clang,
    flags:
      "-Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch",
  },
  cpp: {
    command: commands["clang++"],
    flags: "-fignore-exceptions -Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal",
  },
};

/** A `long` has 32 bits in WebAssembly and 64 on a contest's judge, so each becomes `long long`. */
function withWideLongs(source: string): string {
  const tokens =
    /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(?:(?:long|double|int|unsigned|signed)\b[ \t]*)+|[\w.]+/g;
  return source.replace(tokens, (token) => {
    if (token.startsWith('"')) return token.replace(/(%[-+ #\d.*]*l)(?=[diouxX])/g, "$1l");
    if (/^\w/.test(token) && token.match(/\blong\b/g)?.length === 1 && !token.includes("double"))
      return token.replace("long", "long long");
    return token
      .replace(/^((?:0x[\da-f]+|\d+)u?)l(u?)$/i, "$1LL$2")
      .replace(/^(U?)LONG_(MAX|MIN)$/, "$1LLONG_$2");
  });
}

/** GCC takes this in C, but here the start-up code could not call it. */
function withIntMain(source: string): string {
  return source.replace(/\bvoid(\s+main\s*\()/, "int $1");
}

/** This library has these names in every dialect, but C++98 leaves them to the program. */
function withOwnNames(source: string): string {
  return source.replace(/\b(next|prev|move|forward|hash|rank|ref)\b/g, "$1_");
}

async function runTool(command: typeof runLLVM, words: string[], files: Tree) {
  const decoder = new TextDecoder();
  let said = "";
  const listen = (bytes: Uint8Array | null) => {
    if (bytes) said += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await command(words, files, {
      stdout: listen,
      stderr: listen,
      decodeASCII: false,
    });
    return { made, said };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

/** Where a module's code section begins, from which its table of lines counts. */
function codeOffset(module: Uint8Array): number {
  const CODE_SECTION = 10;
  for (let at = 8; at < module.length;) {
    const section = module[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = module[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

const calls = {
  async load(files: Files): Promise<void> {
    serveFiles(files);
    await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  },

  /** Returns the module, or the compiler's complaint. */
  async compile(
    language: "c" | "cpp",
    dialect: string,
    source: string,
  ): Promise<Uint8Array | string> {
    const { command, flags } = LANGUAGES[language];
    const file = `solution.${language}`;
    const words = `${dialect} ${file} ${flags} ${FLAGS}`.split(/\s+/);
    let text = withWideLongs(source);
    if (language === "c") text = withIntMain(text);
    if (dialect.includes("++98")) text = withOwnNames(text);
    const { made, said } = await runTool(command, words, { ...SUPPORT, [file]: text });
    return (made?.["solution.wasm"] as Uint8Array | undefined) ?? said;
  },

  /** The lines of the source that these offsets in its module stand for. */
  async locate(module: Uint8Array, trace: number[]): Promise<string[]> {
    const addresses = trace.map((offset) => `0x${(offset - codeOffset(module)).toString(16)}`);
    const words = ["addr2line", "--inlines", "-e", "solution.wasm", ...addresses];
    const { said } = await runTool(runLLVM, words, { "solution.wasm": module });
    return said.match(/solution\.c(pp)?:[1-9]\d*/g) ?? [];
  },
};

export type CompilerCalls = typeof calls;
serve(calls);
