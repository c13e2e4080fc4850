import { Stack, Text } from '@mantine/core';
import type { EntryTotal, FeedContents } from '@tajir/contracts';
import type { DayRange } from '@tajir/domain';
import { CurrencyTotals, DayText, DetailList, DetailSection, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';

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

export function ImportContents(contents: FeedContents & { span: DayRange }) {
  const { t } = useTranslation();
  const { totals, adjustments, payouts, span, ignoredColumns } = contents;

  const items = [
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
