import type { WalletEntryColumn } from '@tajir/contracts';
import { daysBetween, toDecimal, type Day } from '@tajir/domain';
import { resources } from '@tajir/locales';
import type { DemoMerchant, DemoOutlet } from '../demo-businesses';
import { DEMO_REFERENCE_PREFIX } from '../invented-feed';
import { seededRandom } from '../seeded-random';
import type { DemoHistory } from './demo-history';
import { outletFields } from './invented-terminals';

export type WalletEntryRow = Partial<Record<WalletEntryColumn, string>> & { entryDate: string };

// In thousands of dinars. A week's spending never exceeds its top-up, so no balance is negative.
const WEEKLY_TOP_UP = 600;
const LARGEST_EXPENSE = 85;

const EXPENSES = [
  { description: 'دفعة إلى مورّد', weight: 5 },
  { description: 'اشتراك المولّدة', weight: 1 },
  { description: 'أجور نقل', weight: 3 },
  { description: 'رصيد هاتف وإنترنت', weight: 1 },
];

function entriesOf(merchant: DemoMerchant, outlet: DemoOutlet, day: Day, history: DemoHistory) {
  const random = seededRandom(`wallet ${outlet.code} ${day}`);
  const words = resources.en.reports.walletEntries.choices;

  const entry = (hour: number, thousands: number, description: string): WalletEntryRow => ({
    ...outletFields(merchant, outlet),
    walletId: `W${outlet.code}`,
    entryDate: `${day} ${hour}:${random.between(10, 59)}:${random.between(10, 59)}`,
    type: words.type[thousands > 0 ? 'credit' : 'debit'],
    description,
    amount: toDecimal(BigInt(thousands) * 1_000_000n, 'IQD'),
    currency: 'IQD',
    reference: `${DEMO_REFERENCE_PREFIX}W${outlet.code}-${day.replaceAll('-', '')}${hour}`,
  });

  const entries: WalletEntryRow[] = [];
  if (daysBetween(history.recentFrom, day) % 7 === 0) {
    entries.push(entry(10, WEEKLY_TOP_UP, 'تغذية من الحساب المصرفي'));
  }
  if (random.chance(0.85)) {
    const { description } = random.weighted(EXPENSES);
    entries.push(entry(random.between(11, 19), -random.between(45, LARGEST_EXPENSE), description));
  }
  return entries;
}

/** An outlet's wallet is its petty cash: topped up each week, and spent from on most days. */
export function inventWalletEntries(merchant: DemoMerchant, day: Day, history: DemoHistory) {
  return merchant.outlets
    .filter(({ hasWallet }) => hasWallet)
    .flatMap((outlet) => entriesOf(merchant, outlet, day, history));
}
