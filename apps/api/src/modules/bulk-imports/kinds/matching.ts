import { cleanText } from '../../../platform/tabular/reader/text-cell';
import type { Shown } from './bulk-kind';

/** What a spreadsheet makes of a code that is all digits. */
export const withoutZeros = (code: string) => code.replace(/^0+(?=\d+$)/, '');

/** Saving a file changes line ends and odd spaces, which is no change to a record. */
export const isSameText = (a: Shown[string], b: Shown[string]) =>
  cleanText(String(a ?? '')) === cleanText(String(b ?? ''));

/** The stored values of the fields that would change. */
export function differences(stored: Shown, next: Shown): Shown {
  const changed = Object.keys(next).filter((key) => !isSameText(stored[key], next[key]));
  return Object.fromEntries(changed.map((key) => [key, stored[key] ?? null]));
}

export function outcomeOf(before: Shown | undefined) {
  if (!before) return 'new';
  return Object.keys(before).length > 0 ? 'changed' : 'unchanged';
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
