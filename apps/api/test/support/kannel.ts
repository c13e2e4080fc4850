import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { vi } from 'vitest';

const FAKE_SMSC = '/usr/lib/kannel/test/fakesmsc';
const PASSWORD = 'kannel&pass word';

export const HAS_KANNEL = existsSync(FAKE_SMSC);

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

const configFor = ([admin, smsbox, smsc, sendsms]) => `
group = core
admin-port = ${admin}
admin-interface = 127.0.0.1
admin-password = unused
smsbox-port = ${smsbox}
smsbox-interface = 127.0.0.1

group = smsc
smsc = fake
port = ${smsc}
our-host = 127.0.0.1

group = smsbox
bearerbox-host = 127.0.0.1
sendsms-port = ${sendsms}
sendsms-interface = 127.0.0.1

group = sendsms-user
username = tajir
password = "${PASSWORD}"
max-messages = 10
concatenation = true
`;

const bytesOf = (encoded) =>
  Buffer.from(
    encoded
      .replaceAll('+', ' ')
      .replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))),
    'latin1',
  );

/** One part of a text, from the line that the fake SMSC logs for it. */
function readPart(line) {
  const [, from, to, kind, data] = /Got message \d+: <(\S+) (\S+) (\S+) (.*)>$/.exec(line) ?? [];
  if (!kind) return [];
  if (kind === 'text') return [{ from, to, place: 1, bytes: Buffer.from(data) }];
  if (kind !== 'udh') return [{ from, to, place: 1, bytes: bytesOf(data) }];
  const [header, , body] = data.split(' ');
  return [{ from, to, place: bytesOf(header).at(-1), bytes: bytesOf(body) }];
}

/** Debian's Kannel on loopback, with its fake SMSC in place of a mobile network. */
export async function startKannel() {
  const ports = await freePorts(4);
  const [, , smscPort, sendsmsPort] = ports;
  const folder = mkdtempSync(path.join(tmpdir(), 'tajir-kannel-'));
  const configFile = path.join(folder, 'kannel.conf');
  writeFileSync(configFile, configFor(ports));
  const running = new Set();

  async function run(program, args, readyLine) {
    const child = spawn(program, args, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
    const lines = [];
    createInterface(child.stderr).on('line', (line) => lines.push(line));
    const closed = once(child, 'close');
    const box = { lines, stop: () => (child.kill('SIGKILL'), closed) };
    running.add(box);
    await vi.waitFor(() => {
      if (!lines.some((line) => readyLine.test(line))) throw new Error(lines.join('\n'));
    }, 15_000);
    return box;
  }

  async function stop() {
    await Promise.all([...running].map((box) => box.stop()));
    rmSync(folder, { recursive: true });
  }

  const startSmsbox = () => run('/usr/sbin/smsbox', [configFile], /Connected to bearerbox/);
  try {
    await run('/usr/sbin/bearerbox', [configFile], /Start-up done/);
    const smscArguments = ['-H', '127.0.0.1', '-r', `${smscPort}`, '-m', '0', '1 2 text unused'];
    const smsc = await run(FAKE_SMSC, smscArguments, /fakesmsc starting/);
    let smsbox = await startSmsbox();

    return {
      settings: {
        SMS_PROVIDER: 'kannel',
        SMS_FROM: 'TwoRivers',
        KANNEL_URL: `http://127.0.0.1:${sendsmsPort}`,
        KANNEL_USERNAME: 'tajir',
        KANNEL_PASSWORD: PASSWORD,
      },
      /** What reached the network for a number, in the order that a handset would join it. */
      partsTo: (number) =>
        smsc.lines
          .flatMap(readPart)
          .filter(({ to }) => to === number)
          .sort((a, b) => a.place - b.place),
      goDown: () => smsbox.stop(),
      comeBack: async () => void (smsbox = await startSmsbox()),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
