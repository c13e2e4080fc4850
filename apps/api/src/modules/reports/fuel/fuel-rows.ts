import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';

/** For `authorizations as t`. A station's shop takes cards too, and its sales have none of these. */
export const IS_FUEL: Condition = sql`(
  num_nonnulls(t.station_code, t.pump_number, t.fuel_type, t.millilitres) > 0
)`;
