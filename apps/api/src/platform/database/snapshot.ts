import { sql, type SelectQueryBuilder } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { Db } from './database';

const BATCH_ROWS = 2000;

/** A steady view of the data, for reading more rows than fit in memory. Always close it. */
export interface Snapshot {
  db: Db;
  inBatches<Tables, Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ): AsyncGenerator<Row[]>;
  close(): Promise<void>;
}

function cursorReader(db: Db, hold: 'WITH HOLD' | 'WITHOUT HOLD'): Snapshot['inBatches'] {
  return async function* inBatches<Tables, Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ) {
    const cursor = sql.id(randomUUID());
    await sql`DECLARE ${cursor} NO SCROLL CURSOR ${sql.raw(hold)} FOR ${query}`.execute(db);
    try {
      for (;;) {
        const { rows } = await sql<Row>`FETCH ${sql.lit(BATCH_ROWS)} FROM ${cursor}`.execute(db);
        if (rows.length === 0) return;
        yield rows;
      }
    } finally {
      // Any other cursor ends with its transaction.
      if (hold === 'WITH HOLD') await sql`CLOSE ${cursor}`.execute(db);
    }
  };
}

export async function transactionSnapshot(db: Db): Promise<Snapshot> {
  // The callback form gives its connection back even when the server has dropped it.
  return new Promise((opened, failed) => {
    const ended: Promise<void> = db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute(
        (trx) =>
          new Promise<void>((end) => {
            const close = () => {
              end();
              return ended;
            };
            opened({ db: trx, inBatches: cursorReader(trx, 'WITHOUT HOLD'), close });
          }),
      )
      .catch(failed);
  });
}

/** For PGlite, where a long transaction would stop the server: each query's rows are held instead. */
export function heldCursorSnapshot(db: Db): Snapshot {
  return { db, inBatches: cursorReader(db, 'WITH HOLD'), close: () => Promise.resolve() };
}
