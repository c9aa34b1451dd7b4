// Usage: node pack-runtimes.js FOLDER [NAME...]. Puts these runtimes' files in FOLDER/runtimes, and
// lists them in FOLDER/runtimes.json. Each is gzipped, since hosts seldom compress such files.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Each one's workers, from src/runtimes, and the files that those load. */
const RUNTIMES = {
  javascript: { workers: ["javascript"], files: [] },
  python: {
    workers: ["python"],
    files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
      (name) => `pyodide/${name}`,
    ),
  },
  clang: {
    workers: ["clang", "wasi"],
    files: ["-resources.tar", ".core.wasm", ".core2.wasm", ".core3.wasm", ".core4.wasm"].map(
      (name) => `@yowasp/clang/gen/llvm${name}`,
    ),
  },
};

/** As one classic script, since a worker with no origin cannot be a module. */
function bundle(worker) {
  const { outputFiles } = buildSync({
    entryPoints: [here(`src/runtimes/${worker}.ts`)],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    external: ["node:*", "ws"],
    loader: { ".py": "text" },
    define: { "import.meta.url": '"file:///runtime/"' },
    logLevel: "error",
  });
  return outputFiles[0].contents;
}

const [parts, ...names] = process.argv.slice(2);
const folder = join(parts, "runtimes");

/** The ending is not .gz, which some hosts would have the browser unpack. */
async function pack([name, bytes]) {
  const file = `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
  const path = join(folder, file);
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, await promisify(gzip)(bytes));
    renameSync(`${path}.part`, path);
  }
  return { name, file, size: statSync(path).size };
}

mkdirSync(folder, { recursive: true });
const listed = {};
for (const name of names) {
  const { workers, files } = RUNTIMES[name];
  const contents = [
    ...workers.map((worker) => [`${worker}.js`, bundle(worker)]),
    ...files.map((path) => [basename(path), readFileSync(here(`node_modules/${path}`))]),
  ];
  listed[name] = await Promise.all(contents.map(pack));
}
const wanted = Object.values(listed).flatMap((files) => files.map(({ file }) => file));
for (const file of readdirSync(folder)) if (!wanted.includes(file)) rmSync(join(folder, file));
writeFileSync(join(parts, "runtimes.json"), JSON.stringify(listed));
