import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.PLAYGROUND_PORT ?? 4179);

function chromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("there is no chromium on the PATH: install it, or set CHROMIUM");
  return found;
}

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts" },
  ],
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: chromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: {
    command: `vite preview --strictPort --port ${port}`,
    port,
    // A killed server leaves its lock behind, and the next run would not start.
    gracefulShutdown: { signal: "SIGINT", timeout: 5000 },
  },
});
