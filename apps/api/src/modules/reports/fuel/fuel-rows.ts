import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';

// These are about `authorizations as t`.

/** A station's shop takes cards too, and its sales have none of these. */
export const IS_FUEL: Condition = sql`(
  num_nonnulls(t.station_code, t.pump_number, t.fuel_type, t.millilitres) > 0
)`;

/** Negative for a refund or a reversal, whichever sign the processor gave it. */
export const SIGNED_MILLILITRES = sql<string | null>`(
  abs(t.millilitres) * CASE t.type WHEN 'sale' THEN 1 ELSE -1 END
)`;
