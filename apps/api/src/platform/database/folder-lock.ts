import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { OperatorError } from '../operator-error';

async function isAnswering(socketFile: string): Promise<boolean> {
  const socket = net.connect(socketFile);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

async function lockAddress(folder: string): Promise<string> {
  const digest = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  const name = `tajir-${digest.slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;

  // Elsewhere the address is a file, which outlives a killed process.
  const socketFile = path.join(os.tmpdir(), `${name}.sock`);
  if (!(await isAnswering(socketFile))) await rm(socketFile, { force: true });
  return socketFile;
}

/**
 * Claims a folder for this process: two that share a PGlite folder silently lose committed rows.
 * The lock is a local socket rather than a file, because the system frees it even after `kill -9`.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const server = net.createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(await lockAddress(folder)), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new OperatorError(
      `The embedded database in ${folder} is locked: it is in use by another Tajir process. ` +
        'Stop that one, set another DATA_DIR, or use PostgreSQL through DATABASE_URL.',
    );
  }
  return async () => {
    await once(server.close(), 'close');
  };
}
