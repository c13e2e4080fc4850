import { describe, expect, it } from 'vitest';
import { isMainShare, isOfAge, parseShare } from './applicant';
import { addBusinessDays } from './business-days';
import { documentKindsOf, isCircularTooOld, missingDocuments } from './business-documents';

it.each([
  ['2009-03-10', '2027-03-10', true],
  ['2009-03-11', '2027-03-10', false],
  ['2008-02-29', '2026-02-28', false],
  ['2008-02-29', '2026-03-01', true],
])('someone born on %s is of age on %s: %s', (born, today, expected) => {
  expect(isOfAge(born, today)).toBe(expected);
});

it.each([
  ['a Sunday', '2027-03-07', [], '2027-03-10'],
  ['a Wednesday', '2027-03-10', [], '2027-03-15'],
  ['a Friday', '2027-03-12', [], '2027-03-16'],
  ['the eve of a holiday', '2027-03-18', ['2027-03-21'], '2027-03-24'],
])('counts three business days from %s', (_, from, holidays, expected) => {
  expect(addBusinessDays(from, 3, { weekend: [5, 6], holidays })).toBe(expected);
});

it('reads a share exactly, or not at all', () => {
  expect(['100', '0.01', '١٢٫٥', '20.100'].map(parseShare)).toEqual([10_000, 1, 1250, 2010]);
  expect(['0', '-5', '100.01', '1.005', '1e1', ''].filter(parseShare)).toEqual([]);
  expect(['20', '20.01'].map(isMainShare)).toEqual([false, true]);
});

describe('documents', () => {
  it('number 8, 6, 4 and 10 by business type', () => {
    const types = ['corporate', 'proprietorship', 'individual', 'ngo'];
    expect(types.map((type) => new Set(documentKindsOf(type)).size)).toEqual([8, 6, 4, 10]);
  });

  it('lack the ID of each shareholder above 20% who gave none', () => {
    const holdersMissing = (shares, documents = []) => {
      const shareholders = shares.map((percentage) => ({ key: percentage, percentage }));
      return missingDocuments({ businessType: 'corporate', shareholders }, documents)
        .filter(({ kind }) => kind === 'shareholderIds')
        .map(({ shareholderKey }) => shareholderKey);
    };
    const given = [{ kind: 'shareholderIds', shareholderKey: '50' }];

    expect(holdersMissing(['50', '30', '20'], given)).toEqual(['30']);
    expect(holdersMissing(['20', '15'])).toEqual([]);
    expect(holdersMissing([])).toEqual([null]);
  });

  it('take a circular up to its second anniversary', () => {
    expect(isCircularTooOld('2025-03-10', '2027-03-10')).toBe(false);
    expect(isCircularTooOld('2025-03-10', '2027-03-11')).toBe(true);
  });
});
