import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config';

export default defineConfig(browserTests, {
  testDir: '.',
  testMatch: 'take-screenshots.ts',
  globalSetup: '../support/demo-server.mjs',
  outputDir: '../test-results/screenshots',
  workers: 1,
  timeout: 0,
  use: { timezoneId: 'Asia/Baghdad', screenshot: 'off' },
});
