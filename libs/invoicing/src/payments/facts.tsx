import type { ReportDefinition } from '@tajir/contracts';
import { ReportValue, useReportWords, type ReportRow } from '@tajir/data-kit';
import type { DetailItem } from '@tajir/ui-kit';

/** Leaves out the facts that have no value. */
export const knownFacts = (facts: readonly DetailItem[]) =>
  facts.filter(({ value }) => Boolean(value));

/** A row's known values as facts, named and shown as its list's columns are. */
export function useColumnFacts<Key extends string>(
  report: ReportDefinition<Key>,
  row: ReportRow<NoInfer<Key>>,
) {
  const words = useReportWords(report);

  return (keys: readonly Key[]): DetailItem[] =>
    keys
      .filter((key) => row[key])
      .map((key) => ({
        label: words.header(key),
        value: <ReportValue report={report} row={row} field={key} />,
      }));
}

/** For a wire amount, whose zero has as many decimals as its currency. */
export const isAboveZero = (amount: string) => /[1-9]/.test(amount) && !amount.startsWith('-');
