import { expect, it } from 'vitest';
import { inkOn } from './colour';
import { withNumbersInOrder } from './text-order';

it.each([
  ['#1f4396', '#ffffff'],
  ['#f5b82e', '#000000'],
  // The lightest grey that carries white text by WCAG AA is close to this one.
  ['#757575', '#ffffff'],
  ['#787878', '#000000'],
])('writes on %s in %s', (background, ink) => {
  expect(inkOn(background)).toBe(ink);
});

it.each([
  ['اتصل +964 750 000 0142', 'اتصل [+964 750 000 0142]'],
  ['اتصل 0750 000 0142', 'اتصل [0750 000 0142]'],
  ['قبل 2027-03-01', 'قبل [2027-03-01]'],
  ['فاتورة INV-1208 بمبلغ 75,000', 'فاتورة INV-1208 بمبلغ 75,000'],
  ['العدد 3 5000', 'العدد 3 5000'],
  ['Call +964 750 000 0142', 'Call +964 750 000 0142'],
])('isolates the digit groups that would be reversed in %s', (text, marked) => {
  expect(withNumbersInOrder(text).replace('\u2066', '[').replace('\u2069', ']')).toBe(marked);
});
