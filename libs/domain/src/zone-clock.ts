import { Temporal } from 'temporal-polyfill';
import type { Day } from './day';

/** A reading of a wall clock, `YYYY-MM-DD HH:mm:ss`, perhaps with milliseconds. */
export type WallTime = string;

export interface ZoneClock {
  /** A time that the clocks skipped moves forward; one that they repeated is taken the first time. */
  toInstant(wallTime: WallTime): Date;
  /** When the clocks first read this or later: for a time that they skipped, the jump itself. */
  firstReaching(wallTime: WallTime): Date;
  /** Milliseconds are shown only where there are some. */
  toWallTime(instant: Date): WallTime;
  /** The day's first instant, which is not midnight where the clocks jump at midnight. */
  startOfDay(day: Day): Date;
}

const DAY_MS = 86_400_000;

const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, '0'));

/** Several times as fast as `toISOString`. */
function timeOfDay(ms: number): string {
  const part = (unitMs: number) => TWO_DIGITS[Math.floor(ms / unitMs) % 60];
  const fraction = ms % 1000 === 0 ? '' : `.${String(ms % 1000).padStart(3, '0')}`;
  return `${part(3_600_000)}:${part(60_000)}:${part(1000)}${fraction}`;
}

export function isTimeZone(name: string): boolean {
  try {
    Temporal.Now.zonedDateTimeISO(name);
    return true;
  } catch {
    return false;
  }
}

/**
 * Converts between instants and one zone's wall clock. Files ask this for every row and Temporal
 * is slow, so the clock remembers each day's offset and asks again only near a change of clocks.
 */
export function zoneClock(timeZone: string): ZoneClock {
  const steadyOffsets = new Map<number, number | null>();
  let lastDay = { day: NaN, text: '' };

  const offsetAt = (epochMs: number) =>
    Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(timeZone).offsetNanoseconds /
    1e6;

  function steadyOffsetNear(epochMs: number): number | null {
    const day = Math.floor(epochMs / DAY_MS);
    let offset = steadyOffsets.get(day);
    if (offset === undefined) {
      const before = offsetAt((day - 1) * DAY_MS);
      offset = before === offsetAt((day + 2) * DAY_MS) ? before : null;
      steadyOffsets.set(day, offset);
    }
    return offset;
  }

  return {
    toInstant(wallTime) {
      const asIfUtc = Date.parse(`${wallTime.replace(' ', 'T')}Z`);
      const offset = steadyOffsetNear(asIfUtc);
      if (offset !== null) return new Date(asIfUtc - offset);
      return new Date(
        Temporal.PlainDateTime.from(wallTime).toZonedDateTime(timeZone).epochMilliseconds,
      );
    },

    firstReaching(wallTime) {
      const asIfUtc = Date.parse(`${wallTime.replace(' ', 'T')}Z`);
      const offset = steadyOffsetNear(asIfUtc);
      if (offset !== null) return new Date(asIfUtc - offset);

      const reading = Temporal.PlainDateTime.from(wallTime);
      const earliest = reading.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
      const isSkipped = !earliest.toPlainDateTime().equals(reading);
      const jump = isSkipped ? earliest.getTimeZoneTransition('next') : null;
      return new Date((jump ?? earliest).epochMilliseconds);
    },

    toWallTime(instant) {
      const epochMs = instant.getTime();
      const shiftedMs = epochMs + (steadyOffsetNear(epochMs) ?? offsetAt(epochMs));
      const day = Math.floor(shiftedMs / DAY_MS);
      if (day !== lastDay.day) {
        lastDay = { day, text: new Date(day * DAY_MS).toISOString().slice(0, 10) };
      }
      return `${lastDay.text} ${timeOfDay(shiftedMs - day * DAY_MS)}`;
    },

    startOfDay(day) {
      return new Date(Temporal.PlainDate.from(day).toZonedDateTime(timeZone).epochMilliseconds);
    },
  };
}
