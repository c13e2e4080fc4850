import { createHash } from 'node:crypto';

/** Draws that are the same for the same seed on every machine. Not for anything secret. */
export function seededRandom(seed: string) {
  let state = createHash('sha256').update(seed).digest().readUInt32LE() || 1;

  /** From 0 up to 1, by Marsaglia's xorshift. */
  function next(): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }

  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));

  function weighted<Item extends { weight: number }>(items: readonly Item[]): Item {
    let left = next() * items.reduce((total, { weight }) => total + weight, 0);
    for (const item of items) {
      left -= item.weight;
      if (left < 0) return item;
    }
    throw new RangeError('There is nothing to choose from');
  }

  return {
    next,
    between,
    weighted,
    chance: (share: number) => next() < share,
    digits: (length: number) => String(between(0, 10 ** length - 1)).padStart(length, '0'),
  };
}

export type Random = ReturnType<typeof seededRandom>;
