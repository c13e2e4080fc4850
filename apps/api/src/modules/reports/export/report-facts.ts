import type { FieldFilter } from '@tajir/contracts';
import { directionOf, maskCardNumbersIn, zoneClock } from '@tajir/domain';
import type { TableDocument } from '../../../platform/pdf/table-document';
import { translatorFor, type Translate } from '../../../platform/translate';
import type { ReportLayout } from './report-sheet';
import type { ReportCriteria, ReportSource } from './report-source';

/** Beyond this many, a list ends in an ellipsis, so that the heading fits its page. */
const MAX_LISTED = 12;

/** Keeps a name, date or number in its own direction, whatever the text around it. */
const isolate = (text: string) => `\u2068${text}\u2069`;

function listOf(t: Translate, items: string[]): string {
  const shown = items.length > MAX_LISTED ? [...items.slice(0, MAX_LISTED), '…'] : items;
  return shown.join(t('downloads.listSeparator'));
}

function describeRange(t: Translate, from?: string, to?: string): string | undefined {
  if (from && to) return t('downloads.range.between', { from: isolate(from), to: isolate(to) });
  if (from) return t('downloads.range.from', { from: isolate(from) });
  return to && t('downloads.range.upTo', { to: isolate(to) });
}

function describePeriod(t: Translate, { from, to, dateBasis }: ReportCriteria): string {
  const range = describeRange(t, from, to);
  if (!range) return t('downloads.range.allTime');
  return dateBasis ? t(`downloads.basis.${dateBasis}`, { range }) : range;
}

function describeFilter(t: Translate, filter: FieldFilter, wordFor: (value: string) => string) {
  const values = [...(filter.eq ? [filter.eq] : []), ...(filter.in ?? [])];
  const range = describeRange(t, filter.gte, filter.lte);
  return listOf(t, [...values.map((value) => isolate(wordFor(value))), ...(range ? [range] : [])]);
}

/** Says what a printed report covers, so that a filtered one cannot be taken for the whole. */
export function reportFacts(
  { scope, criteria }: ReportSource,
  { words, language, timeZone }: ReportLayout,
  now: Date,
): TableDocument['facts'] {
  const t = translatorFor(language);
  const named = (records: { name: string; code: string }[]) =>
    listOf(
      t,
      records.map(({ name, code }) => `${isolate(name)} (${isolate(code)})`),
    );
  const createdAt = zoneClock(timeZone).toWallTime(now).slice(0, 16);

  const facts = [
    {
      label: t('downloads.merchant'),
      value: scope.isAllMerchants ? t('downloads.allMerchants') : named(scope.merchants),
    },
    { label: t('downloads.outlets'), value: named(scope.outlets ?? []) },
    { label: t('downloads.period'), value: describePeriod(t, criteria) },
    ...Object.entries(criteria.filters ?? {}).map(([key, filter = {}]) => ({
      label: words.header(key),
      value: describeFilter(t, filter, (value) => words.choice(key, value)),
    })),
    { label: t('downloads.search'), value: maskCardNumbersIn(criteria.search ?? '') },
    { label: t('downloads.created'), value: isolate(createdAt) },
    { label: t('downloads.timeZone'), value: timeZone },
    { label: t('downloads.note'), value: words.totalsNote ?? '' },
  ];

  // A line takes its direction from its first letter, and these may start with an isolated name.
  const mark = directionOf(language) === 'rtl' ? '\u200f' : '';
  return facts
    .filter(({ value }) => value !== '')
    .map(({ label, value }) => ({ label, value: mark + value }));
}
