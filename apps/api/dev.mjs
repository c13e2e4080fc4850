// Runs the demo behind the apps' development servers, and restarts it after each rebuild.
import { context } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bundleOptions } from './bundle-options.mjs';

const env = {
  // The announcement and emailed links must lead to the development servers, not behind them.
  MERCHANT_URL: `http://127.0.0.1:${process.env.MERCHANT_PORT ?? 4200}`,
  BACK_OFFICE_URL: `http://127.0.0.1:${process.env.BACK_OFFICE_PORT ?? 4300}`,
  ...process.env,
  MERCHANT_PORT: process.env.API_MERCHANT_PORT ?? '4201',
  BACK_OFFICE_PORT: process.env.API_BACK_OFFICE_PORT ?? '4301',
};

let stopServer = async () => {};

async function restartServer({ errors }) {
  if (errors.length > 0) return;
  // The embedded database admits one process, so the old one has to be gone first.
  await stopServer();

  const server = spawn(process.execPath, ['--enable-source-maps', 'dist/api/tajir.mjs', 'demo'], {
    cwd: bundleOptions.absWorkingDir,
    env,
    stdio: 'inherit',
  });
  const exited = once(server, 'exit');
  stopServer = () => {
    server.kill();
    return exited;
  };
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => stopServer().then(() => process.exit()));
}

const restarter = { name: 'restart-server', setup: (build) => build.onEnd(restartServer) };
const plugins = [...bundleOptions.plugins, restarter];
await (await context({ ...bundleOptions, plugins })).watch();
