import { describe, expect, it } from 'vitest';
import { addDays } from './day';
import { formatQuantity, toQuantity } from './quantity';
import { periodsOfDay, readTimeOfDay, shiftsOverlap } from './shifts';
import { zoneClock } from './zone-clock';

const hours = (text) => ({ start: text.slice(0, 5), end: text.slice(6) });

/** Each period as its shift's start, and its bounds in UTC without the year. */
const cut = (shifts, day, timeZone) =>
  periodsOfDay(shifts.map(hours), day, zoneClock(timeZone)).map(({ shift, from, until }) =>
    [shift?.start ?? 'gap', ...[from, until].map((at) => at.toISOString().slice(5, 16))].join(' '),
  );

it.each([
  ['6', '06:00'],
  ['630', '06:30'],
  ['٢٢:٠٥', '22:05'],
  ['24:00', '00:00'],
  ['24:01', undefined],
  ['6:60', undefined],
  ['6 pm', undefined],
])('reads the time %s as %s', (typed, time) => {
  expect(readTimeOfDay(typed)).toBe(time);
});

it.each([
  ['06:00-14:00', '14:00-22:00', false],
  ['22:00-06:00', '06:00-22:00', false],
  ['22:00-06:00', '05:59-14:00', true],
  ['22:00-06:00', '01:00-02:00', true],
  ['08:00-08:00', '12:00-13:00', true],
])('knows whether %s and %s overlap', (one, other, isOverlap) => {
  expect(shiftsOverlap(hours(one), hours(other))).toBe(isOverlap);
  expect(shiftsOverlap(hours(other), hours(one))).toBe(isOverlap);
});

describe('the periods of a day', () => {
  it('run from midnight to midnight where no shift crosses it', () => {
    expect(cut([], '2025-06-15', 'UTC')).toEqual(['gap 06-15T00:00 06-16T00:00']);
    expect(cut(['16:00-00:00'], '2025-06-15', 'UTC')).toEqual([
      'gap 06-15T00:00 06-15T16:00',
      '16:00 06-15T16:00 06-16T00:00',
    ]);
  });

  it('begin where the night before ends', () => {
    expect(cut(['08:00-16:00', '22:00-04:00'], '2025-06-15', 'UTC')).toEqual([
      'gap 06-15T04:00 06-15T08:00',
      '08:00 06-15T08:00 06-15T16:00',
      'gap 06-15T16:00 06-15T22:00',
      '22:00 06-15T22:00 06-16T04:00',
    ]);
    expect(cut(['07:00-07:00'], '2025-06-15', 'UTC')).toEqual(['07:00 06-15T07:00 06-16T07:00']);
  });

  it('change at the jump where the clocks skip a boundary', () => {
    expect(cut(['00:30-01:15'], '2025-03-30', 'Asia/Beirut').slice(0, 2)).toEqual([
      'gap 03-29T22:00 03-29T22:00',
      '00:30 03-29T22:00 03-29T22:15',
    ]);
  });

  it('change the first time where the clocks repeat a boundary', () => {
    expect(cut(['23:30-06:00'], '2025-10-25', 'Asia/Beirut').at(-1)).toBe(
      '23:30 10-25T20:30 10-26T04:00',
    );
  });

  it.each([
    [['22:00-06:00', '06:00-14:00']],
    [['23:30-00:30', '00:45-01:00', '01:00-23:15']],
    [['00:00-00:00']],
  ])('hold every instant once around both changes of clocks: %j', (shifts) => {
    for (const first of ['2025-03-28', '2025-10-24']) {
      const periods = [0, 1, 2, 3].flatMap((offset) =>
        periodsOfDay(shifts.map(hours), addDays(first, offset), zoneClock('Asia/Beirut')),
      );

      expect(periods.filter(({ from, until }) => from > until)).toEqual([]);
      expect(periods.slice(1).map(({ from }) => from)).toEqual(
        periods.slice(0, -1).map(({ until }) => until),
      );
    }
  });
});

it('keeps every millilitre of a quantity', () => {
  expect([0n, -5n, 1_042_500n].map(toQuantity).map(formatQuantity)).toEqual([
    '0.000',
    '-0.005',
    '1,042.500',
  ]);
});
