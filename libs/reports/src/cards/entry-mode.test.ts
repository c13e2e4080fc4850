import { describe, expect, it } from 'vitest';
import { entryModeOf } from './entry-mode';

describe('entry modes', () => {
  it.each([
    ['051', 'chip'],
    ['07', 'contactless'],
    ['812', 'online'],
    ['901', 'stripe'],
  ])('reads %s as %s', (code, mode) => {
    expect(entryModeOf(code)).toBe(mode);
  });

  it('restores a zero that a spreadsheet dropped', () => {
    expect(['51', '7', '90'].map(entryModeOf)).toEqual(['chip', 'contactless', 'stripe']);
  });

  it.each(['551', '61', 'CHIP', '05X'])('does not guess at %s', (code) => {
    expect(entryModeOf(code)).toBeUndefined();
  });
});
