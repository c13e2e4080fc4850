import type { Figures, TransactionType } from '@tajir/contracts';
import { inReadersDigits } from '@tajir/i18n';

export const MEASURE_NAMES = ['sales', 'refunds', 'chargebacks', 'fee', 'net'] as const;
export type MeasureName = (typeof MEASURE_NAMES)[number] & keyof Figures;

interface Measure {
  /** The rows behind it. With none named, all of them. */
  types: TransactionType[];
  /** Its amounts carry a minus, so "more" is further below zero. */
  isNegative?: boolean;
  /** Fees rise with sales, so more of them is neither. */
  moreIs?: 'good' | 'bad';
}

export const MEASURES: Record<MeasureName, Measure> = {
  sales: { types: ['sale'], moreIs: 'good' },
  refunds: { types: ['refund'], isNegative: true, moreIs: 'bad' },
  chargebacks: { types: ['chargeback', 'chargeback_reversal'], isNegative: true, moreIs: 'bad' },
  fee: { types: [] },
  net: { types: [], moreIs: 'good' },
};

export interface Change {
  direction: 'up' | 'down' | 'same';
  /** Of the earlier amount. Absent where that was zero, or the sign has turned. */
  ratio?: number;
}

/** Two wire amounts of one currency have the same decimals, so their digits compare exactly. */
const digitsOf = (amount: string) => BigInt(amount.replace('.', ''));

export function changeOf(name: MeasureName, current: Figures, previous: Figures): Change {
  const before = digitsOf(previous[name]);
  const now = digitsOf(current[name]);
  const growth = (now - before) * (MEASURES[name].isNegative ? -1n : 1n);
  if (growth === 0n) return { direction: 'same' };

  const isComparable = before !== 0n && before * now >= 0n;
  const ratio = isComparable ? Math.abs(Number(growth) / Number(before)) : undefined;
  return { direction: growth > 0n ? 'up' : 'down', ratio };
}

/** To a tenth. What is neither none nor all is never rounded to look so. */
export function formatPercent(ratio: number): string {
  if (ratio > 0 && ratio < 0.001) return inReadersDigits('<0.1%');
  const shown = ratio > 0.999 && ratio < 1 ? 0.999 : ratio;
  return inReadersDigits(
    shown.toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 }),
  );
}
