import type { Outlet, ReportDefinition } from '@tajir/contracts';
import { useReportWords, type ReportFilter } from '@tajir/data-kit';
import { CARD_TYPES } from '@tajir/domain';
import { useTranslation } from 'react-i18next';

/** The filter chips that many reports have. */
export function useReportChips<Key extends string>(report: ReportDefinition<Key>) {
  const { t } = useTranslation();
  const { choice } = useReportWords(report);

  /** A choice among the values of one of the report's `choice` columns. */
  const words = (field: Key, label: string, values: readonly string[]): ReportFilter => ({
    kind: 'choice',
    field,
    label,
    options: values.map((value) => ({ value, label: choice(field, value) })),
  });

  /** No chip where there is nothing to choose from. */
  const outlet = (outlets?: readonly Outlet[]): ReportFilter[] =>
    outlets
      ? [
          {
            kind: 'choice',
            field: 'outletId',
            label: t('transactions.filters.outlet'),
            options: outletOptions(outlets),
          },
        ]
      : [];

  const amount = (hint?: string): ReportFilter => ({
    kind: 'amount',
    field: 'amount',
    label: t('transactions.filters.amount'),
    hint,
  });

  const fixed = {
    currency: { kind: 'currency', field: 'currency', label: t('transactions.filters.currency') },
    terminal: { kind: 'text', field: 'terminalId', label: t('transactions.filters.terminal') },
    cardType: {
      kind: 'openChoice',
      field: 'cardType',
      label: t('transactions.filters.cardType'),
      options: CARD_TYPES,
    },
  } satisfies Record<string, ReportFilter>;

  return { words, outlet, amount, ...fixed };
}

export const outletOptions = (outlets: readonly Outlet[]) =>
  outlets.map(({ outletId, outletName }) => ({ value: outletId, label: outletName || outletId }));
