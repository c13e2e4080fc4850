import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { describe, expect, it } from 'vitest';
import { presetRange } from './date-presets';
import { dayInZone, exceedsYears, isDay } from './day';
import { zoneClock } from './zone-clock';

describe('days', () => {
  it('are real dates in one spelling', () => {
    expect(['2024-02-29', '2025-12-31'].every(isDay)).toBe(true);
    expect(['2025-02-29', '2025-13-01', '2025-3-1', '01/03/2025', ''].some(isDay)).toBe(false);
  });

  it('turn at 21:00 UTC in Baghdad', () => {
    expect(dayInZone(new Date('2027-03-31T20:59:59.999Z'), 'Asia/Baghdad')).toBe('2027-03-31');
    expect(dayInZone(new Date('2027-03-31T21:00:00Z'), 'Asia/Baghdad')).toBe('2027-04-01');
  });

  it('span five years up to the eve of the fifth anniversary', () => {
    expect(exceedsYears({ from: '2020-01-01', to: '2024-12-31' }, 5)).toBe(false);
    expect(exceedsYears({ from: '2020-01-01', to: '2025-01-01' }, 5)).toBe(true);
  });

  it.each([
    ['yesterday', '2024-02-29', '2024-02-29'],
    ['last7Days', '2024-02-24', '2024-03-01'],
    ['lastMonth', '2024-02-01', '2024-02-29'],
    ['last12Months', '2023-04-01', '2024-03-01'],
  ] as const)('of the preset %s on 1 March 2024 run from %s to %s', (preset, from, to) => {
    expect(presetRange(preset, '2024-03-01')).toEqual({ from, to });
  });
});

describe("a zone's clock", () => {
  it('starts the day at 01:00 when Beirut skips midnight', () => {
    const clock = zoneClock('Asia/Beirut');

    expect(clock.toWallTime(clock.startOfDay('2026-03-29'))).toBe('2026-03-29 01:00:00');
  });

  it('keeps milliseconds only where there are some', () => {
    const clock = zoneClock('Asia/Baghdad');

    expect(clock.toWallTime(new Date('2027-03-31T20:59:59.500Z'))).toBe('2027-03-31 23:59:59.500');
    expect(clock.toInstant('2027-03-01 00:30:00').toISOString()).toBe('2027-02-28T21:30:00.000Z');
  });

  it.each(['Asia/Beirut', 'Europe/Amsterdam'])(
    'agrees with Temporal as %s changes clocks',
    (zone) => {
      const clock = zoneClock(zone);
      const changes = fc.constantFrom('2026-03-29T00:00:00', '2026-10-25T00:00:00');

      fc.assert(
        fc.property(changes, fc.integer({ min: -300, max: 300 }), (change, quarters) => {
          const wall = Temporal.PlainDateTime.from(change).add({ minutes: quarters * 15 });
          const expected = wall.toZonedDateTime(zone);
          const instant = clock.toInstant(wall.toString().replace('T', ' '));

          expect(instant.getTime()).toBe(expected.epochMilliseconds);
          expect(clock.toWallTime(instant)).toBe(
            expected.toString().slice(0, 19).replace('T', ' '),
          );
        }),
        { seed: 961, numRuns: 400 },
      );
    },
  );
});
