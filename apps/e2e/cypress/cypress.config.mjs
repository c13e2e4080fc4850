import { defineConfig } from 'cypress';

export default defineConfig({
  e2e: { specPattern: 'specs/*.cy.ts', supportFile: false },
  expose: {
    merchantUrl: process.env.E2E_MERCHANT_URL,
    backOfficeUrl: process.env.E2E_BACK_OFFICE_URL,
  },
  allowCypressEnv: false,
  fixturesFolder: false,
  downloadsFolder: 'test-results/downloads',
  screenshotsFolder: 'test-results/screenshots',
  viewportWidth: 1440,
  viewportHeight: 900,
  // Generous limits: they catch a hang, and must not fail a busy machine.
  defaultCommandTimeout: 30_000,
  requestTimeout: 30_000,
});
