import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Writes the service worker, with the list of all that was built. The runtimes are added after
 * that, so that only those who need one fetch it. */
const offline = {
  name: "offline",
  writeBundle({ dir }) {
    const files = readdirSync(dir, { recursive: true })
      .filter((file) => statSync(join(dir, file)).isFile())
      .sort();
    const hash = createHash("sha256");
    for (const file of files) hash.update(readFileSync(join(dir, file)));
    const lines = [
      `const VERSION = "${hash.digest("hex").slice(0, 16)}";`,
      `const FILES = ${JSON.stringify(files)};`,
      readFileSync(here("offline.js"), "utf8"),
    ];
    writeFileSync(join(dir, "offline.js"), lines.join("\n"));
    cpSync(here("../build/page/runtimes"), join(dir, "runtimes"), { recursive: true });
  },
};

export default defineConfig({
  base: "./", // Relative addresses, so that the site works from any folder.
  resolve: { alias: { "@built": here("../build/page") } },
  plugins: [offline],
  worker: { format: "es" },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
