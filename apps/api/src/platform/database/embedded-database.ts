import type { PGlite } from '@electric-sql/pglite';
import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { inWholeRows } from './copy-text';
import { TYPES_READ_AS_TEXT, type Database } from './database';
import { lockFolder } from './folder-lock';
import { cursorReader, type Snapshot } from './snapshot';
import type { Tables } from './tables';
import { withValuesInline } from './with-values-inline';

const COPY_CHUNK_BYTES = 64 * 1024;

/** Hands PGlite's one connection to one user at a time. Without that, jobs would run twice. */
function takingTurns(lite: PGlite) {
  let lastTurn = Promise.resolve();

  async function query(text: string, values: readonly unknown[] = []) {
    const results = values.length ? [await lite.query(text, [...values])] : await lite.exec(text);
    const result = results.findLast(({ fields }) => fields.length > 0) ?? results.at(-1);
    return { ...result, rows: result?.rows ?? [] };
  }

  async function connect() {
    const turnBefore = lastTurn;
    let release = () => {};
    lastTurn = new Promise((resolve) => (release = resolve));
    await turnBefore;
    // PGlite computes on this thread, so a run of queries would never let a request in.
    await setImmediate();
    return { query, release };
  }

  async function inTurn<Result>(work: () => Promise<Result>) {
    const { release } = await connect();
    try {
      return await work();
    } catch (error) {
      // The job queue sends "BEGIN; …; COMMIT" as one text, and leaves it open if a part fails.
      if (!lite.closed && lite.isInTransaction()) await lite.exec('ROLLBACK');
      throw error;
    } finally {
      release();
    }
  }

  return { query, connect, inTurn };
}

async function startPglite(folder: string): Promise<PGlite> {
  // Loaded only here, so that a server on PostgreSQL does not pay for it.
  const { PGlite } = await import('@electric-sql/pglite');

  if (!existsSync(folder)) {
    // Made beside its place, so that an interrupted first start leaves no half-made database.
    const unfinished = `${folder}.new`;
    await rm(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    await rename(unfinished, folder);
  }

  const asText = (text: string) => text;
  const parsers = Object.fromEntries(Object.values(TYPES_READ_AS_TEXT).map((oid) => [oid, asText]));
  return PGlite.create(folder, { parsers });
}

async function* chunksOf(blob = new Blob([])): AsyncGenerator<Buffer> {
  for (let start = 0; start < blob.size; start += COPY_CHUNK_BYTES) {
    yield Buffer.from(await blob.slice(start, start + COPY_CHUNK_BYTES).arrayBuffer());
  }
}

const folderIn = (dataDir: string) => path.join(dataDir, 'database');

export async function deleteEmbeddedDatabase(dataDir: string): Promise<void> {
  if (!existsSync(dataDir)) return;
  const unlock = await lockFolder(dataDir);
  await rm(folderIn(dataDir), { recursive: true, force: true }).finally(unlock);
}

export async function openEmbeddedDatabase(dataDir: string): Promise<Database> {
  await mkdir(dataDir, { recursive: true });
  const unlock = await lockFolder(dataDir);
  const lite = await startPglite(folderIn(dataDir));

  const { query, connect, inTurn } = takingTurns(lite);
  const close = () => inTurn(() => lite.close()).finally(unlock);
  // Kysely's type also asks for a cursor overload of `query`, which only its `stream()` calls.
  const pool = { connect, end: close } as unknown as PostgresPool;
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  // A long transaction would stop the server, so each query's rows are held instead.
  const snapshot: Snapshot = {
    db,
    inBatches: cursorReader(db, 'WITH HOLD'),
    async *copyOut(rows) {
      const copy = `COPY (${withValuesInline(rows)}) TO '/dev/blob'`;
      const { blob } = await inTurn(async () => {
        // What a failed COPY wrote comes with the next query's result, which must not be this one.
        await lite.query('SELECT');
        return lite.query(copy);
      });
      yield* inWholeRows(chunksOf(blob));
    },
    close: () => Promise.resolve(),
  };

  return {
    db,
    isEmbedded: true,
    executeSql: (text, values) => inTurn(() => query(text, values)),
    async copyInto(target, rows) {
      const blob = new Blob([rows]);
      await inTurn(() => lite.query(`COPY ${target} FROM '/dev/blob'`, [], { blob }));
    },
    openSnapshot: () => Promise.resolve(snapshot),
    startAlone: (work) => work(db),
    poolUse: () => [],
    close,
  };
}
