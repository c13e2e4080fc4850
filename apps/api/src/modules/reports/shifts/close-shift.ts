import {
  partKeysOf,
  WHOLE_DAY,
  type DayPart,
  type ShiftClose,
  type ShiftCloseRequest,
  type StationClose,
} from '@tajir/contracts';
import { periodsOfDay, zoneClock } from '@tajir/domain';
import { notFound } from '../../../platform/refusal';
import { soleMerchantOf } from '../fuel/fuel-scope';
import type { Asking } from '../serving/served-report';
import { dayUnderWay, isPartOf, type Period } from './day-parts';
import { shiftsOf } from './merchant-shifts';
import { pumpTallies, totalsOf, type PumpTally } from './pump-tallies';

function groupsOf(tallies: PumpTally[], key: 'station_code' | 'pump_number' | 'fuel_type') {
  const values = [...new Set(tallies.map((tally) => tally[key]))];
  return values.map((value) => [value, tallies.filter((tally) => tally[key] === value)] as const);
}

export function byStation(tallies: PumpTally[]): StationClose[] {
  return groupsOf(tallies, 'station_code').map(([stationCode, ofStation]) => ({
    stationCode,
    // Rows without a code may be of several stations, so no one name fits them.
    stationName: stationCode && (ofStation.find((each) => each.station_name)?.station_name ?? null),
    lines: groupsOf(ofStation, 'pump_number').flatMap(([pumpNumber, ofPump]) =>
      groupsOf(ofPump, 'fuel_type').flatMap(([fuelType, ofFuel]) =>
        totalsOf(ofFuel).map((total) => ({ pumpNumber, fuelType, ...total })),
      ),
    ),
    totals: totalsOf(ofStation),
  }));
}

/** In the same order in every close, whichever pump comes first. */
function byFuelType(tallies: PumpTally[]): ShiftClose['fuelTypes'] {
  return groupsOf(tallies, 'fuel_type')
    .map(([fuelType, ofFuel]) => ({ fuelType, totals: totalsOf(ofFuel) }))
    .sort((a, b) => (a.fuelType ?? '').localeCompare(b.fuelType ?? '', 'en'));
}

/** Periods that touch are told as one. */
function joined(periods: Period[]): DayPart['periods'] {
  const runs: DayPart['periods'] = [];
  for (const period of periods) {
    const [from, until] = [period.from.toISOString(), period.until.toISOString()];
    const last = runs.at(-1);
    if (last?.until === from) last.until = until;
    else runs.push({ from, until });
  }
  return runs;
}

/** A close, and the tallies of the whole day from which every figure in it was added up. */
export async function closeShift(asking: Asking, request: ShiftCloseRequest) {
  const { services, caller, scope } = asking;
  const { timeZone } = caller.institution;
  const now = services.now();

  const shifts = await shiftsOf(services.db, soleMerchantOf(asking).id);
  const day = request.day ?? dayUnderWay(shifts, now, timeZone);
  const periods = periodsOfDay(shifts, day, zoneClock(timeZone));
  const tallies = await pumpTallies(services.db, scope, periods);
  const talliesOf = (key: string) =>
    tallies.filter(({ part }) => key === WHOLE_DAY || key === part);

  const parts = partKeysOf(shifts).map((key) => ({
    key,
    shift: shifts.find(({ start }) => start === key) ?? null,
    periods: joined(periods.filter((period) => isPartOf(key, period))),
    totals: totalsOf(talliesOf(key)),
  }));
  const part = parts.find(({ key }) => key === request.shift);
  if (!part) throw notFound();

  const close: ShiftClose = {
    day,
    part,
    isOpen: part.periods.some(({ until }) => new Date(until) > now),
    parts,
    stations: byStation(talliesOf(part.key)),
    fuelTypes: byFuelType(talliesOf(part.key)),
  };
  return { close, talliesOf };
}
