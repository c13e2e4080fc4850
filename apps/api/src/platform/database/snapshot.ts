import { sql, type SelectQueryBuilder } from 'kysely';
import { randomUUID } from 'node:crypto';
import { giveWay } from '../give-way';
import type { Db } from './database';

/** Few enough that writing them out does not keep other requests waiting. */
const BATCH_ROWS = 500;

/** A steady view of the data, for reading more rows than fit in memory. Always close it. */
export interface Snapshot {
  db: Db;
  inBatches<Tables, Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ): AsyncGenerator<Row[]>;
  /**
   * Several times as fast: blocks of whole rows in COPY's text format. Until they end, nothing else
   * can be read from the snapshot.
   */
  copyOut<Tables, Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ): AsyncGenerator<Buffer>;
  close(): Promise<void>;
}

export function cursorReader(db: Db, hold: 'WITH HOLD' | 'WITHOUT HOLD'): Snapshot['inBatches'] {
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
        await giveWay();
      }
    } finally {
      // Any other cursor ends with its transaction.
      if (hold === 'WITH HOLD') await sql`CLOSE ${cursor}`.execute(db);
    }
  };
}
