import { Stack, Text } from '@mantine/core';
import type { EntryTotal, FeedImport } from '@tajir/contracts';
import type { DayRange } from '@tajir/domain';
import { CurrencyTotals, DayText, DetailList, DetailSection, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';
import { RecordTags } from './record-tags';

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

export function ImportContents(feedImport: FeedImport & { span: DayRange }) {
  const { t } = useTranslation();
  const { status, merchants, totals, adjustments, payouts, span, ignoredColumns } = feedImport;
  const transactionsOf = (merchantId: string) =>
    `/transactions?${new URLSearchParams({ merchantId, ...span })}`;

  const items = [
    merchants.count > 0 && {
      label: t('imports.contents.merchants'),
      value: (
        <RecordTags
          {...merchants}
          addressOf={status === 'COMMITTED' ? transactionsOf : undefined}
        />
      ),
    },
    {
      label: t('imports.contents.dates'),
      value: (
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
        <CurrencyTotals
          totals={totals}
          describeRows={(count) => t('imports.contents.transactions', { count })}
        />
        <DetailList items={items.filter((item) => item !== false)} />
      </Stack>
    </DetailSection>
  );
}
