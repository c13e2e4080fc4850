import {
  TRANSACTION_SOURCES,
  TRANSACTION_TYPES,
  transactionsReport,
  type Outlet,
} from '@tajir/contracts';
import { useReportWords, type ReportFilter } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';

/** Brand names, which are not translated. */
const CARD_TYPES = [
  { value: 'VISA', label: 'Visa' },
  { value: 'MASTERCARD', label: 'Mastercard' },
  { value: 'AMEX', label: 'American Express' },
];

export function useTransactionFilters(outlets?: readonly Outlet[]): ReportFilter[] {
  const { t } = useTranslation();
  const words = useReportWords(transactionsReport);

  const wordChoice = (field: 'type' | 'source', values: readonly string[]): ReportFilter => ({
    kind: 'choice',
    field,
    label: t(`transactions.filters.${field}`),
    options: values.map((value) => ({ value, label: words.choice(field, value) })),
  });

  const outletChoice = (choices: readonly Outlet[]): ReportFilter => ({
    kind: 'choice',
    field: 'outletId',
    label: t('transactions.filters.outlet'),
    options: choices.map(({ outletId, outletName }) => ({
      value: outletId,
      label: outletName || outletId,
    })),
  });

  return [
    wordChoice('type', TRANSACTION_TYPES),
    {
      kind: 'amount',
      field: 'amount',
      label: t('transactions.filters.amount'),
      hint: t('transactions.filters.amountHint'),
    },
    { kind: 'currency', field: 'currency', label: t('transactions.filters.currency') },
    wordChoice('source', TRANSACTION_SOURCES),
    {
      kind: 'openChoice',
      field: 'cardType',
      label: t('transactions.filters.cardType'),
      options: CARD_TYPES,
    },
    ...(outlets ? [outletChoice(outlets)] : []),
    { kind: 'text', field: 'terminalId', label: t('transactions.filters.terminal') },
  ];
}
