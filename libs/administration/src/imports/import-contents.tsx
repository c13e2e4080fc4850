import { Stack, Text } from '@mantine/core';
import type { EntryTotal, FeedImport, FeedKind } from '@tajir/contracts';
import { CurrencyTotals, DayText, DetailList, DetailSection, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';
import { RecordTags } from './record-tags';

/** Where the back office lists a feed's rows. */
const REPORT_PATHS: Partial<Record<FeedKind, string>> = {
  transactions: '/transactions',
  authorizations: '/authorizations',
  payouts: '/payouts',
};

function EntryTotals({ totals }: { totals: EntryTotal[] }) {
  const { t } = useTranslation();
  return totals.map(({ currency, rows, amount }) => (
    <div key={currency}>
      <Money amount={amount} currency={currency} />{' '}
      <Text span inherit c="dimmed">
        · {t('imports.contents.rows', { count: rows })}
      </Text>
    </div>
  ));
}

export function ImportContents(feedImport: FeedImport) {
  const { t } = useTranslation();
  const { kind, status, merchants, totals, adjustments, payouts, span, ignoredColumns } =
    feedImport;
  const report = status === 'COMMITTED' && kind ? REPORT_PATHS[kind] : undefined;
  const rowsOf = (merchantId: string) =>
    `${report}?${new URLSearchParams({ merchantId, ...span })}`;

  const items = [
    kind !== null && { label: t('imports.kind'), value: t(`imports.kinds.${kind}`) },
    merchants.count > 0 && {
      label: t('imports.contents.merchants'),
      value: <RecordTags {...merchants} addressOf={report ? rowsOf : undefined} />,
    },
    span !== null && {
      label: t('imports.contents.dates'),
      value:
        span.from === span.to ? (
          <DayText value={span.from} />
        ) : (
          <>
            <DayText value={span.from} /> – <DayText value={span.to} />
          </>
        ),
    },
    adjustments.length > 0 && {
      label: t('imports.contents.adjustments'),
      value: <EntryTotals totals={adjustments} />,
    },
    payouts.length > 0 && {
      label: t('imports.contents.payouts'),
      value: <EntryTotals totals={payouts} />,
    },
    ignoredColumns.length > 0 && {
      label: t('imports.contents.ignoredColumns'),
      value: (
        <ul className={classes.tags}>
          {[...new Set(ignoredColumns)].map((header) => (
            <li key={header} dir="auto">
              {header}
            </li>
          ))}
        </ul>
      ),
    },
  ];

  return (
    <DetailSection title={t('imports.contents.title')}>
      <Stack gap="sm">
        {totals.length > 0 && (
          <CurrencyTotals
            totals={totals}
            hasNoFees={kind === 'payouts' || kind === 'wallet_entries'}
            describeRows={(count) =>
              t(`imports.contents.${kind === 'transactions' ? kind : 'rows'}`, { count })
            }
          />
        )}
        <DetailList items={items.filter((item) => item !== false)} />
      </Stack>
    </DetailSection>
  );
}
