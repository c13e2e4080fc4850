import { NO_PAYOUT } from '@tajir/contracts';
import { useAddress, type ReportFilter } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';

/** For transactions. It appears only when a link from a payout, or from what is unpaid, has set it. */
export function usePayoutChip(): ReportFilter[] {
  const { t } = useTranslation();
  const ids = useAddress().params.getAll('payoutId');
  if (ids.length === 0) return [];

  const options = ids.map((id) => ({
    value: id,
    label:
      id === NO_PAYOUT
        ? t('reports.transactions.choices.payoutId.none')
        : t('payouts.chip.one', { id }),
  }));
  return [{ kind: 'choice', field: 'payoutId', label: t('payouts.chip.label'), options }];
}
