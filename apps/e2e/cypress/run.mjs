// Runs the Cypress suite on a demo of its own, or on the one that E2E_MERCHANT_URL names.
import { ensureBuilt } from '../../../tools/setup/ensure-built.mjs';
import { ensureInstalled } from '../../../tools/setup/ensure-installed.mjs';
import { run } from '../../../tools/setup/run.mjs';
import startDemoServer from '../support/demo-server.mjs';

process.env.CYPRESS_CRASH_REPORTS = '0';
process.env.CYPRESS_DISABLE_GUEST_TELEMETRY = '1';
process.env.CYPRESS_COMMERCIAL_RECOMMENDATIONS = '0';
// A shell that keeps the binary out of `npm ci` must not keep it from this command.
if (process.env.CYPRESS_INSTALL_BINARY === '0') delete process.env.CYPRESS_INSTALL_BINARY;

ensureInstalled();
// Fetches the binary, unless it is already there.
run('npx', ['--no', '--', 'cypress', 'install']);
if (!process.env.E2E_MERCHANT_URL) ensureBuilt(['api', 'merchant', 'back-office']);

const { default: cypress } = await import('cypress');
const stopDemo = await startDemoServer();
try {
  const result = await cypress.run({ project: import.meta.dirname });
  if (result.status === 'failed') throw new Error(`Cypress could not run: ${result.message}`);
  if (result.totalFailed > 0) process.exitCode = 1;
} finally {
  await stopDemo?.();
}
