import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { fromRoot } from '../setup/run.mjs';
import { signIn } from './client.mjs';
import { peakMegabytesOf } from './measure.mjs';

const TAJIR = fromRoot('dist/api/tajir.mjs');

const settingsFor = (bank) => ({
  DATABASE_URL: bank.url,
  APP_SECRET: 'a-secret-that-only-the-benchmark-uses',
});

/** Runs a `tajir` command on the bank's database, to its end. */
export function runTajir(bank, args, settings = {}) {
  const env = { ...settingsFor(bank), ...settings };
  return promisify(execFile)(process.execPath, [TAJIR, ...args], { env });
}

/** `serve` insists on gateways for mail and texts. This one hangs up, so nothing is sent. */
async function startDeadGateway() {
  const gateway = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(gateway.unref(), 'listening');
  const address = `127.0.0.1:${gateway.address().port}`;
  return {
    SMTP_URL: `smtp://${address}`,
    MAIL_FROM: 'portal@bank.example',
    SMS_PROVIDER: 'kannel',
    SMS_FROM: 'Bank',
    KANNEL_URL: `http://${address}`,
    KANNEL_USERNAME: 'bench',
    KANNEL_PASSWORD: 'bench',
  };
}

/** Reads the log for as long as the server lives, and passes on anything worse than a warning. */
function addressesFromLog(child) {
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const { urls, level } = JSON.parse(line);
      if (urls) resolve(urls);
      if (level === 'error' || level === 'fatal') console.error(line);
    });
    child.once('exit', () => reject(new Error('tajir serve ended before it listened')));
  });
}

/** The built `tajir serve`, with its default settings. */
export async function startServer(bank, settings = {}) {
  const env = {
    ...settingsFor(bank),
    ...(await startDeadGateway()),
    MERCHANT_URL: 'https://portal.bank.example',
    BACK_OFFICE_URL: 'https://office.bank.example',
    MERCHANT_PORT: '0',
    BACK_OFFICE_PORT: '0',
    SHUTDOWN_NOTICE_SECONDS: '0',
    ...settings,
  };
  const child = spawn(process.execPath, [TAJIR, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const urls = await addressesFromLog(child);

  return {
    pid: child.pid,
    signIn: (email) => signIn(bank, urls, email),
    /** Since it started, so give each figure of memory a new server. */
    peakMegabytes: () => peakMegabytesOf(child.pid),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
