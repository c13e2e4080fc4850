import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'specs',
  globalSetup: './support/demo-server.mjs',
  outputDir: process.env.E2E_OUTPUT_DIR ?? 'test-results',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous limits: they catch a hang, and must not fail a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    browserName: 'chromium',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || undefined,
      // Without a graphics card, drawing directly is cheaper than imitating one.
      args: ['--disable-gpu'],
    },
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    // Far from Baghdad, so that a day cut by the browser's clock shows up as a failure.
    timezoneId: 'America/Los_Angeles',
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
  },
});
