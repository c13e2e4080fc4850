import {
  statementReport,
  type Institution,
  type Statement,
  type StatementColumn,
  type StatementEntry,
} from '@tajir/contracts';
import {
  formatAmount,
  inSentenceCase,
  isolated,
  leftToRight,
  negated,
  spellDay,
  spellMonth,
  type Day,
  type Language,
} from '@tajir/domain';
import { letterheadOf } from '../../../platform/pdf/letterhead';
import { printable } from '../../../platform/pdf/printable';
import type { StatementDocument } from '../../../platform/pdf/statement-document';
import { translatorFor } from '../../../platform/translate';
import { reportWords } from '../export/report-words';
import { daysOfMonth } from './statement-entries';

const FIGURES = ['transactionCount', 'gross', 'fees', 'amount', 'balance'] as const;

interface Setting {
  institution: Institution;
  language: Language;
  today: Day;
}

function entriesTable(entries: StatementEntry[], language: Language): StatementDocument['table'] {
  const t = translatorFor(language);
  const words = reportWords(statementReport, language);
  const header = (key: string) => inSentenceCase(words.header(key));

  function describe({ type, batchNumber, description }: StatementEntry): string {
    const batch = batchNumber && t('statements.batch', { batch: leftToRight(batchNumber) });
    const parts = [
      words.choice('type', type),
      description ? isolated(printable(description)) : batch,
    ];
    return parts.filter(Boolean).join(' · ');
  }

  function figure(entry: StatementEntry, key: (typeof FIGURES)[number]): string {
    const value = entry[key];
    if (value === null) return '';
    return typeof value === 'number'
      ? value.toLocaleString('en')
      : formatAmount(value, entry.currency);
  }

  return {
    columns: [
      { header: header('settlementDate') },
      { header: header('type') },
      ...FIGURES.map((key) => ({ header: header(key), isNumeric: true })),
    ],
    rows: entries.map((entry) => [
      entry.settlementDate,
      describe(entry),
      ...FIGURES.map((key) => figure(entry, key)),
    ]),
  };
}

export function statementDocument(
  statement: Statement,
  entries: StatementEntry[],
  { institution, language, today }: Setting,
): StatementDocument {
  const t = translatorFor(language);
  const { merchantId, month, currency, isInProgress } = statement;
  const { from, to } = daysOfMonth(month);
  const monthName = spellMonth(from, language);
  const range = t('downloads.range.between', {
    from: 1,
    to: spellDay(to, language),
  });
  const sum = (key: StatementColumn, amount: string, isStrong = false) => ({
    label: inSentenceCase(t(`reports.statements.columns.${key}`)),
    value: `${formatAmount(amount, currency)} ${currency}`,
    isStrong,
  });

  return {
    kind: 'statement',
    ...letterheadOf(institution, language, [
      t('statements.of', { month: monthName }),
      leftToRight(`${merchantId} ${currency}`),
      isolated(institution.name),
    ]),
    title: t('statements.of', { month: monthName }),
    status: isInProgress ? { label: t('statements.inProgress'), tone: 'waiting' } : undefined,
    merchantName: printable(statement.merchantName),
    facts: [
      { label: t('reports.statements.columns.merchantId'), value: merchantId },
      { label: t('reports.statements.columns.currency'), value: currency },
      { label: t('downloads.period'), value: range },
      { label: t('statements.basis.label'), value: t('statements.basis.settlement') },
      { label: t('downloads.timeZone'), value: institution.timeZone },
      { label: t('downloads.created'), value: spellDay(today, language) },
    ],
    sums: [
      sum('openingBalance', statement.openingBalance, true),
      sum('sales', statement.sales),
      sum('refunds', statement.refunds),
      sum('chargebacks', statement.chargebacks),
      sum('fees', negated(statement.fees)),
      sum('adjustments', statement.adjustments),
      sum('payouts', negated(statement.payouts)),
      sum('closingBalance', statement.closingBalance, true),
    ],
    table: entriesTable(entries, language),
    note: t(isInProgress ? 'statements.balanceInProgress' : 'statements.balanceMeaning'),
  };
}
