import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: false, assetsInlineLimit: 0 },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
