import { ROW_OUTCOMES, type BulkKindName, type BulkSummary } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { Money } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './bulk.module.css';

interface SummaryFiguresProps {
  kind: BulkKindName;
  summary: BulkSummary;
  areFaultyLeftOut: boolean;
}

function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** How many rows do what and, for links, what they ask for and how many messages go. */
export function SummaryFigures({ kind, summary, areFaultyLeftOut }: SummaryFiguresProps) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();
  const { rows, totals, emails, texts } = summary;
  const isUpdating = kind === 'products' || kind === 'customers';
  const outcomes = ROW_OUTCOMES.filter((each) => isUpdating || each === 'new' || rows[each] > 0);

  return (
    <dl className={classes.figures}>
      {outcomes.map((outcome) => (
        <Figure key={outcome} label={t(`bulk.kinds.${kind}.outcomes.${outcome}`)}>
          {formatCount(rows[outcome])}
        </Figure>
      ))}
      {rows.faulty > 0 && (
        <Figure label={t(areFaultyLeftOut ? 'bulk.summary.leftOut' : 'bulk.summary.faulty')}>
          {formatCount(rows.faulty)}
        </Figure>
      )}
      {totals.map(({ currency, amount }) => (
        <Figure key={currency} label={t('bulk.summary.total', { currency })}>
          <Money amount={amount} currency={currency} />
        </Figure>
      ))}
      {kind === 'links' && (
        <>
          <Figure label={t('bulk.summary.emails')}>{formatCount(emails)}</Figure>
          <Figure label={t('bulk.summary.texts')}>{formatCount(texts)}</Figure>
        </>
      )}
      {kind === 'merchants' && (
        <Figure label={t('bulk.summary.invitations')}>{formatCount(emails)}</Figure>
      )}
    </dl>
  );
}
