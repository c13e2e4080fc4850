import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const TAJIR = path.join(import.meta.dirname, '../../../dist/api/tajir.mjs');
const START_TIMEOUT_MS = 600_000;

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => String(server.address().port));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

const isReady = (url) =>
  fetch(`${url}/api/ready`).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * Starts the built demo on fresh data and free ports, and answers with the way to stop it. With
 * `E2E_MERCHANT_URL` and `E2E_BACK_OFFICE_URL` set, the tests use that running demo instead.
 */
export default async function startDemoServer() {
  if (process.env.E2E_MERCHANT_URL) return undefined;

  const [MERCHANT_PORT, BACK_OFFICE_PORT] = await freePorts(2);
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'tajir-e2e-'));
  // Tests must never write to a database that the shell happens to name.
  const { DATABASE_URL, ...inherited } = process.env;
  const server = spawn(process.execPath, [TAJIR, 'demo'], {
    env: { ...inherited, HOST: '127.0.0.1', MERCHANT_PORT, BACK_OFFICE_PORT, DATA_DIR },
  });
  const exited = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (text) => (output = (output + text).slice(-4000)));
  }

  async function stop() {
    server.kill();
    await exited;
    rmSync(DATA_DIR, { recursive: true, force: true });
  }

  const merchantUrl = `http://127.0.0.1:${MERCHANT_PORT}`;
  const backOfficeUrl = `http://127.0.0.1:${BACK_OFFICE_PORT}`;
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await isReady(merchantUrl)) || !(await isReady(backOfficeUrl))) {
    if (server.exitCode !== null || server.signalCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`The demo did not start:\n${output}`);
    }
    await sleep(250);
  }

  process.env.E2E_MERCHANT_URL = merchantUrl;
  process.env.E2E_BACK_OFFICE_URL = backOfficeUrl;
  return stop;
}
