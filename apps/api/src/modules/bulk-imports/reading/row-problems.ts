import type { FieldIssue } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { echo, Fault, ProblemList } from '../../../platform/tabular/reader/problems';
import { isBlank } from '../../../platform/tabular/reader/text-cell';
import { translatorFor } from '../../../platform/translate';
import type { BulkKind } from '../kinds/bulk-kind';
import { describeField } from './field-words';
import type { Reading } from './read-rows';

const isAbsence = (fault: Fault | FieldIssue) =>
  (fault instanceof Fault ? fault.code : fault.fault) === 'required';

/**
 * The rows' faults as problems, in the reader's language. A field that the whole file lacks is
 * named once, as missing, and not in every row.
 */
export function problemsOfRows(kind: BulkKind, reading: Reading, language: Language) {
  const t = translatorFor(language);
  const fields = new Map<string, ReturnType<typeof describeField>>(
    kind.fields.map((field) => [field.key, describeField(field, language)]),
  );
  const columns = new Map<string, Reading['columns'][number]>(
    reading.columns.map((column) => [column.field.key, column]),
  );
  const inFile = new Set<string>(
    reading.columns
      .filter(({ index }) => reading.rows.some(({ cells }) => !isBlank(cells[index] ?? '')))
      .map(({ field }) => field.key),
  );

  const problems = new ProblemList();
  const missingFields = new Set<string>();
  const faultyRows = new Set(reading.brokenRows.map(({ row }) => row));
  for (const problem of reading.brokenRows) problems.add(problem);

  // A price list needs no names, so one new SKU in it is that row's problem, and can be left out.
  const hasSoundRows = reading.rows.some(({ row }) => row.isSound);
  function isLackingInFile([key, fault]: [string, Fault | FieldIssue]) {
    const field = fields.get(key);
    return field && isAbsence(fault) && !inFile.has(key) && (field.mayHaveDefault || !hasSoundRows);
  }

  for (const { row, cells } of reading.rows) {
    const own = [...row.faults].filter((fault) => !isLackingInFile(fault));
    if (own.length === 0 || !hasSoundRows) {
      for (const [key] of [...row.faults].filter(isLackingInFile)) missingFields.add(key);
    }

    for (const [key, fault] of own) {
      const field = fields.get(key);
      const column = columns.get(key);
      const cell = column && cells[column.index];
      const value = echo(cell || (row.defaults as Record<string, string>)[key] || '');
      const choices = field?.choices.map(({ label }) => label).join(', ') ?? '';
      const place = {
        row: row.number,
        column: column ? echo(column.header) : (field?.label ?? null),
      };
      faultyRows.add(row.number);

      if (fault instanceof Fault) {
        problems.add({ ...place, code: fault.code, details: { value, choices, ...fault.details } });
      } else if (isAbsence(fault)) {
        problems.add({ ...place, code: column ? 'required' : 'neededWhenNew', details: {} });
      } else {
        const rule = t(`validation.${fault.fault}`, { replace: { expected: fault.expected } });
        problems.add({
          ...place,
          code: value ? 'brokenRule' : 'unmetRule',
          details: { value, rule },
        });
      }
    }
  }
  return { problems, missingFields: [...missingFields], faultyRows: faultyRows.size };
}
