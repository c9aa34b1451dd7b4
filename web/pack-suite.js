// Usage: node pack-suite.js DIR FILE. Packs the files that `yut gen` wrote to DIR into one JSON FILE.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, packed] = process.argv.slice(2);
const read = (name) => readFileSync(join(folder, name), "utf8");
const files = readdirSync(folder)
  .filter((name) => name.endsWith(".in"))
  .sort(new Intl.Collator("en", { numeric: true }).compare)
  .map((name) => ({
    input: read(name),
    answers: read(name.replace(/in$/, "ans")).match(/\S+$/gm),
  }));
writeFileSync(packed, JSON.stringify(files));
