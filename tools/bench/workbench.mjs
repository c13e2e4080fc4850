import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { copyOfBank, storedBank } from './bank/stored-bank.mjs';
import { startServer } from './server.mjs';

/** Runs a scenario, and then stops and removes whatever it asked for. */
export async function withWorkbench({ scale }, scenario) {
  const folder = await mkdtemp(path.join(tmpdir(), 'tajir-bench-'));
  const cleanUps = [() => rm(folder, { recursive: true })];

  const bench = {
    /** For the scenario's files. */
    folder,

    /** A number of rows at the scale of this run. */
    scaled: (rows) => Math.round(rows * scale),

    /** A bank with that many transactions. Scenarios share it, so import nothing into it. */
    storedBank,

    /** The same, as this scenario's own copy. */
    async scratchBank(rows) {
      const bank = await copyOfBank(await storedBank(rows));
      cleanUps.push(bank.drop);
      return bank;
    },

    async serve(bank, settings) {
      const server = await startServer(bank, settings);
      cleanUps.push(server.stop);
      return server;
    },
  };

  try {
    return await scenario(bench);
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
