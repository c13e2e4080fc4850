import { expect, it } from 'vitest';
import { changeOf, formatPercent } from './measures';

it.each([
  ['sales', '150.000', '100.000', { direction: 'up', ratio: 0.5 }],
  ['sales', '100.000', '100.000', { direction: 'same' }],
  ['sales', '0.001', '0.000', { direction: 'up', ratio: undefined }],
  ['refunds', '-150.00', '-100.00', { direction: 'up', ratio: 0.5 }],
  ['refunds', '0.00', '-0.50', { direction: 'down', ratio: 1 }],
  ['net', '50.00', '-100.00', { direction: 'up', ratio: undefined }],
  ['net', '-50.00', '-100.00', { direction: 'up', ratio: 0.5 }],
])('says how %s of %s differ from %s', (name, current, previous, change) => {
  expect(changeOf(name, { [name]: current }, { [name]: previous })).toEqual(change);
});

it('never rounds a part to none or to all', () => {
  expect([0, 0.0002, 0.1234, 0.9998, 1].map(formatPercent)).toEqual([
    '0%',
    '<0.1%',
    '12.3%',
    '99.9%',
    '100%',
  ]);
});
