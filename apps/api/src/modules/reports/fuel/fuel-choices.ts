import type { FuelChoices } from '@tajir/contracts';
import { isInScope } from '../../merchants';
import type { Asking } from '../serving/served-report';
import { IS_FUEL } from './fuel-rows';

/** Enough to meet every pump in use, without reading years of sales to fill three chips. */
const RECENT_ROWS = 50_000;

const distinct = (values: (string | null)[]) =>
  [...new Set(values)]
    .filter((value) => value !== null)
    .sort(new Intl.Collator('en', { numeric: true }).compare);

export async function fuelChoices({ services: { db }, scope }: Asking): Promise<FuelChoices> {
  const recent = db
    .selectFrom('authorizations as t')
    .select(['station_code', 'station_name', 'pump_number', 'fuel_type'])
    .where(isInScope(scope, 't'))
    .where(IS_FUEL)
    .orderBy('occurred_at', 'desc')
    .limit(RECENT_ROWS);
  const rows = await db.selectFrom(recent.as('recent')).selectAll().distinct().execute();

  const nameOf = (code: string) =>
    rows.find((row) => row.station_code === code && row.station_name)?.station_name ?? null;

  return {
    stations: distinct(rows.map((row) => row.station_code)).map((stationCode) => ({
      stationCode,
      stationName: nameOf(stationCode),
    })),
    pumpNumbers: distinct(rows.map((row) => row.pump_number)),
    fuelTypes: distinct(rows.map((row) => row.fuel_type)),
  };
}
