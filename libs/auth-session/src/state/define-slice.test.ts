import * as v from 'valibot';
import { beforeEach, expect, it } from 'vitest';
import { defineSlice } from './define-slice';

const Basket = v.object({ customer: v.object({ name: v.string() }), lines: v.number() });
const EMPTY = { customer: { name: '' }, lines: 0 };
const basket = defineSlice('basket', Basket, EMPTY);

const writeAsAnotherTab = (state, version = 1) =>
  localStorage.setItem('root', JSON.stringify({ state, version }));

beforeEach(() => localStorage.clear());

it("builds on another tab's write, and keeps slices that it does not know", () => {
  writeAsAnotherTab({ basket: { customer: { name: 'Zainab' }, lines: 2 }, other: { kept: true } });
  basket.update((state) => ({ ...state, lines: state.lines + 1 }));

  expect(JSON.parse(localStorage.getItem('root'))).toEqual({
    state: { basket: { customer: { name: 'Zainab' }, lines: 3 }, other: { kept: true } },
    version: 1,
  });
});

it('stores nothing once another tab has logged out', () => {
  basket.update((state) => ({ ...state, lines: 1 }));
  expect(localStorage.getItem('root')).toBeNull();
});

it('keeps the very objects that have not changed', () => {
  writeAsAnotherTab({ basket: { customer: { name: 'Zainab' }, lines: 2 } });
  const { customer } = basket.read();
  writeAsAnotherTab({ basket: { customer: { name: 'Zainab' }, lines: 5 } });
  expect(basket.read().customer).toBe(customer);
});

it('reads a damaged slice, or another version, as the initial state', () => {
  writeAsAnotherTab({ basket: { lines: 'two' } });
  expect(basket.read()).toEqual(EMPTY);
  writeAsAnotherTab({ basket: { customer: { name: 'Zainab' }, lines: 2 } }, 2);
  expect(basket.read()).toEqual(EMPTY);
});
