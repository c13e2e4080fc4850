import type { BulkField, BulkPreview, RowOutcome } from '@tajir/contracts';
import { DayText, Identifier, Money, StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { UnderstoodRows } from '../import/understood-rows';
import classes from './bulk.module.css';
import type { Draft } from './draft';

type Row = BulkPreview['rows'][number];

const TONES: Record<RowOutcome, StatusTone> = {
  new: 'done',
  changed: 'waiting',
  unchanged: 'ended',
};

function Value({ field, values }: { field: BulkField; values: Row['values'] }) {
  const value = values[field.key];
  if (!value) return '—';
  if (field.type === 'amount') return <Money amount={value} currency={values.currency ?? ''} />;
  if (field.type === 'day') return <DayText value={value} />;
  if (field.type === 'phone' || field.type === 'email') return <Identifier value={value} />;
  return (
    <bdi className={classes.text} title={value}>
      {value}
    </bdi>
  );
}

function Cell({ field, row: { values, before } }: { field: BulkField; row: Row }) {
  if (!(field.key in before)) return <Value field={field} values={values} />;
  return (
    <>
      <del className={classes.before}>
        <Value field={field} values={{ ...values, ...before }} />
      </del>
      <ins className={classes.after}>
        <Value field={field} values={values} />
      </ins>
    </>
  );
}

/** The rows as they would be stored, with the old value above each one that changes. */
export function PreviewRows({ draft: { record, preview, isStale } }: { draft: Draft }) {
  const { t } = useTranslation();
  const { rows } = preview;
  // Each amount shows its own currency.
  const fields = preview.fields.filter(
    ({ key, type }) => type !== 'currency' && rows.some(({ values }) => values[key]),
  );
  const columns = fields.map(({ key, label, type }) => ({
    key,
    label,
    isNumeric: type === 'amount' || type === 'count',
  }));

  const cellsOf = (row: Row) => ({
    outcome: (
      <StatusBadge tone={TONES[row.outcome]}>
        {t(`bulk.kinds.${record.kind}.outcomes.${row.outcome}`)}
      </StatusBadge>
    ),
    ...Object.fromEntries(
      fields.map((field) => [field.key, <Cell key={field.key} field={field} row={row} />]),
    ),
  });

  return (
    <UnderstoodRows
      columns={[{ key: 'outcome', label: t('bulk.outcome') }, ...columns]}
      rows={rows.map((row) => ({ number: row.row, cells: cellsOf(row) }))}
      isStale={isStale}
    />
  );
}
