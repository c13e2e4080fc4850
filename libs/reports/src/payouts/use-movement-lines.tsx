import { payoutsReport, type Payout } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { negated } from '@tajir/domain';
import { Money, type DetailItem } from '@tajir/ui-kit';

const PARTS = ['sales', 'refunds', 'chargebacks', 'fees', 'adjustments'] as const;

export type Movement = Pick<Payout, (typeof PARTS)[number] | 'currency'>;

export const moneyLine = (label: string, amount: string, currency: string): DetailItem => ({
  label,
  value: <Money amount={amount} currency={currency} />,
});

/** From sales to adjustments, each signed so that the lines add up. */
export function useMovementLines(movement: Movement): DetailItem[] {
  const words = useReportWords(payoutsReport);
  const signed = { ...movement, fees: negated(movement.fees) };
  return PARTS.map((part) => moneyLine(words.header(part), signed[part], movement.currency));
}
