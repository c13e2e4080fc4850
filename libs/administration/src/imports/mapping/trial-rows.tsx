import { useSession } from '@tajir/auth-session';
import {
  DATE_FIELDS,
  fieldsOfKind,
  isAmountField,
  isMapped,
  typesBySide,
  type FeedField,
  type ImportProfile,
  type TrialRow,
} from '@tajir/contracts';
import { UnderstoodRows } from '@tajir/data-kit';
import { DateTime, DayText, Identifier, Money } from '@tajir/ui-kit';
import { useFieldWords } from './use-field-words';

/** Where a misreading does the most harm, so they are in view without scrolling. */
const LEADING: readonly FeedField[] = [
  'transactionDate',
  'type',
  'amount',
  'mdr',
  'netAmount',
  'settlementDate',
];

function shownFields(profile: ImportProfile): FeedField[] {
  const all = fieldsOfKind(profile.kind);
  const isWorkedOut = (field: FeedField) =>
    field === 'amount' ||
    field === 'netAmount' ||
    (field === 'type' && typesBySide(profile) !== undefined);
  return [...new Set([...LEADING.filter((field) => all.includes(field)), ...all])].filter(
    (field) =>
      !/currency/i.test(field) &&
      !/zone/i.test(field) &&
      (isWorkedOut(field) || isMapped(profile, field)),
  );
}

interface TrialRowsProps {
  profile: ImportProfile;
  rows: TrialRow[];
  isStale: boolean;
}

export function TrialRows({ profile, rows, isStale }: TrialRowsProps) {
  const { timeZone } = useSession().institution;
  const { labelOf, meaningsOf } = useFieldWords(profile.kind);
  const fields = shownFields(profile);

  function cellOf(field: FeedField, values: Partial<Record<string, string>>) {
    const value = values[field];
    const currency = field === 'originalAmount' ? values.originalCurrency : values.currency;
    if (value === undefined) return undefined;
    if (field === 'transactionDate') return <DateTime value={value} timeZone={timeZone} />;
    if (DATE_FIELDS.includes(field)) return <DayText value={value} />;
    if (field === 'litres' || field === 'cardNumber') return <Identifier value={value} />;
    if (isAmountField(field)) return currency && <Money amount={value} currency={currency} />;
    return (
      meaningsOf(field)?.find((meaning) => meaning.value === value)?.label ?? <bdi>{value}</bdi>
    );
  }

  return (
    <UnderstoodRows
      isStale={isStale}
      columns={fields.map((key) => ({ key, label: labelOf(key), isNumeric: isAmountField(key) }))}
      rows={rows.map(({ number, values, problems }) => ({
        number,
        problems,
        cells: values
          ? Object.fromEntries(fields.map((field) => [field, cellOf(field, values)]))
          : undefined,
      }))}
    />
  );
}
