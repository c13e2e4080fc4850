// Installs the package in an empty folder, as a user would, and does the main job with its demo.
// It packs this checkout, unless it is given something else to install, such as a git URL.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { run } from '../setup/run.mjs';
import { NOTICES_FILE } from './licence-notices.mjs';
import { doMainJob } from './main-job.mjs';

const folder = mkdtempSync(path.join(tmpdir(), 'tajir-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

function pack() {
  run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder]);
  return path.join(folder, readdirSync(folder)[0]);
}

function checkLicences() {
  for (const part of ['api', 'merchant', 'merchant/pay', 'back-office']) {
    const file = path.join(folder, 'node_modules/tajir/dist', part, NOTICES_FILE);
    const notices = readFileSync(file, 'utf8');
    for (const owed of ['valibot', 'Vazirmatn Project Authors', 'SIL OPEN FONT LICENSE']) {
      assert.ok(notices.includes(owed), `${file} does not mention ${owed}`);
    }
  }
}

async function announcedUrls(output) {
  const urls = [];
  for await (const line of createInterface(output)) {
    urls.push(...(line.match(/http:\/\/\S+/) ?? []));
    if (urls.length === 2) return { merchantUrl: urls[0], backOfficeUrl: urls[1] };
  }
  throw new Error('The demo did not start');
}

async function withDemo(work) {
  const demo = spawn(path.join(folder, 'node_modules/.bin/tajir'), ['demo'], {
    cwd: folder,
    env: { PATH: process.env.PATH, MERCHANT_PORT: '0', BACK_OFFICE_PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    // Generous: it catches a hang, and must not fail a busy machine.
    timeout: 600_000,
  });
  const exited = once(demo, 'exit');
  try {
    await work(await announcedUrls(demo.stdout));
  } finally {
    demo.kill();
    await exited;
  }
}

const source = process.argv[2] ?? pack();
// Or npm would install into any project that it found in a folder above.
writeFileSync(path.join(folder, 'package.json'), '{}');
run('npm', ['install', '--prefer-offline', '--loglevel=warn', source], { cwd: folder });
checkLicences();
await withDemo(doMainJob);
console.log('The installed package does the main job.');
