import { defineConfig } from "@playwright/test";
import { browserPath } from "./tests/support/browser";

const port = Number(process.env.PLAYGROUND_PORT ?? 4179);
const chromium = browserPath("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "firefox", testDir: "firefox" },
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
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: {
    command: `vite preview --strictPort --port ${port}`,
    port,
    // A killed server leaves its lock behind, and the next run would not start.
    gracefulShutdown: { signal: "SIGINT", timeout: 5000 },
  },
});
