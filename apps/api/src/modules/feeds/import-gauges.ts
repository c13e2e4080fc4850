import { IMPORT_STATUSES } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Gauges, Reading } from '../../platform/metrics/gauges';

export const importGauges: Gauges = {
  help: { imports: 'Imports of feeds that have this status' },
  labels: ['status'],
  async read({ db }) {
    const { rows } = await sql<Reading>`
      SELECT status, count(id) AS imports
      FROM unnest(${IMPORT_STATUSES}::text[]) AS known (status)
      LEFT JOIN imports USING (status)
      GROUP BY status`.execute(db);
    return rows;
  },
};
