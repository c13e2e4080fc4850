import {
  TRANSACTION_SOURCES,
  TRANSACTION_TYPES,
  transactionsReport,
  type Outlet,
} from '@tajir/contracts';
import type { ReportFilter } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { usePayoutChip } from '../payouts/use-payout-chip';
import { useReportChips } from '../scope/use-report-chips';

export function useTransactionFilters(outlets?: readonly Outlet[]): ReportFilter[] {
  const { t } = useTranslation();
  const chips = useReportChips(transactionsReport);
  const payoutChip = usePayoutChip();

  return [
    ...payoutChip,
    chips.words('type', t('transactions.filters.type'), TRANSACTION_TYPES),
    chips.amount(t('transactions.filters.amountHint')),
    chips.currency,
    chips.words('source', t('transactions.filters.source'), TRANSACTION_SOURCES),
    chips.cardType,
    ...chips.outlet(outlets),
    chips.terminal,
  ];
}
