import type { Payout } from '@tajir/contracts';
import { DetailList } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { moneyLine, useMovementLines, type Movement } from './use-movement-lines';

export type PayoutSums = Movement & Pick<Payout, 'amount' | 'difference' | 'status'>;

/** From sales to what the bank paid, with whatever the rows do not explain. */
export function PayoutBreakdown({ payout }: { payout: PayoutSums }) {
  const { t } = useTranslation();
  const { amount, difference, currency, status } = payout;
  const movement = useMovementLines(payout);
  const unexplained = moneyLine(t('payouts.detail.unexplained'), difference, currency);

  return (
    <DetailList
      variant="sum"
      items={[
        ...movement,
        ...(status === 'unreconciled' ? [unexplained] : []),
        moneyLine(t('payouts.detail.credit'), amount, currency),
      ]}
    />
  );
}
