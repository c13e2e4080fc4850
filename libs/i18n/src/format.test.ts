import { expect, it } from 'vitest';
import { formatDay, formatInstant } from './format';
import { formatList, nameOfRegion, nameOfZone } from './intl-words';

const BAGHDAD = { timeZone: 'Asia/Baghdad' };

it("shows an instant on the institution's clock", () => {
  expect(formatInstant('2027-02-28T21:30:00Z', 'en', BAGHDAD)).toBe('1 Mar 2027, 00:30');
  expect(formatInstant('2027-03-31T20:59:59.500Z', 'en', { ...BAGHDAD, withSeconds: true })).toBe(
    '31 Mar 2027, 23:59:59',
  );
});

it('writes Arabic dates with Iraqi month names and Latin digits', () => {
  expect(formatDay('2027-03-01', 'ar')).toBe('1 آذار 2027');
  expect(formatInstant('2027-02-28T21:30:00Z', 'ar', BAGHDAD)).toBe('1 آذار 2027، 00:30');
});

it('has its own Sorani for what browsers lack', () => {
  expect(formatDay('2027-12-05', 'ckb')).toBe('5 کانوونی یەکەم 2027');
  expect(formatList(['A'], 'ckb')).toBe('A');
  expect(formatList(['A', 'B', 'C'], 'ckb')).toBe('A، B و C');
  expect(nameOfRegion('IQ', 'ckb')).toBe('عێراق');
  expect(nameOfZone('Asia/Baghdad', 'ckb')).toBe('عێراق');
  expect(nameOfZone('Asia/Tokyo', 'ckb')).toBe('GMT+9');
});
