import { sql } from 'kysely';
import { secondsSinceOldest, type Gauges, type Reading } from '../../platform/metrics/gauges';
import { DELIVERY_JOBS } from './delivery-jobs';

export const messageGauges: Gauges = {
  help: {
    messages_waiting: 'Emails and texts that are still owed',
    messages_oldest_waiting_seconds: 'The age of the oldest message that is still owed',
  },
  labels: ['channel'],
  async read({ db, now }) {
    const { rows } = await sql<Reading>`
      SELECT known.channel, count(id) AS messages_waiting,
        ${secondsSinceOldest('created_at', now())} AS messages_oldest_waiting_seconds
      FROM unnest(${Object.keys(DELIVERY_JOBS)}::text[]) AS known (channel)
      LEFT JOIN messages ON messages.channel = known.channel AND status = 'QUEUED'
      GROUP BY known.channel`.execute(db);
    return rows;
  },
};
