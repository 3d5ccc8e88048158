import { defineConfig } from "@playwright/test";

// The shell is Chromium without its windows and toolbars, which every test would build afresh.
const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell";
// The tabs of a profile share one process, and so the code that it has compiled. No tab lives long
// enough to repay the optimising of its JavaScript.
const args = ["--renderer-process-limit=1", "--disable-site-isolation-trials", "--js-flags=--max-opt=1"];

export default defineConfig({
    outputDir: "../../build/web/test-results",
    reporter: "dot",
    fullyParallel: true,
    workers: 2,
    timeout: 120_000,
    expect: { timeout: 30_000 },
    use: { viewport: { width: 1280, height: 800 }, locale: "en-US", actionTimeout: 30_000, launchOptions: { executablePath, args } },
});
