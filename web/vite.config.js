import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./", // Relative addresses, so that the site works from any folder.
  resolve: { alias: { "@built": fileURLToPath(new URL("../build/page", import.meta.url)) } },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
