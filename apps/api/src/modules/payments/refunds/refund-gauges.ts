import { sql } from 'kysely';
import { secondsSinceOldest, type Gauges, type Reading } from '../../../platform/metrics/gauges';

export const refundGauges: Gauges = {
  help: {
    refunds_pending: 'Refunds that their gateway has not decided',
    refunds_oldest_pending_seconds: 'The age of the oldest refund that is undecided',
  },
  labels: [],
  async read({ db, now }) {
    // Only a pending refund has a next check, and that is what is indexed.
    const { rows } = await sql<Reading>`
      SELECT count(*) AS refunds_pending,
        ${secondsSinceOldest('created_at', now())} AS refunds_oldest_pending_seconds
      FROM refunds WHERE next_check_at IS NOT NULL`.execute(db);
    return rows;
  },
};
