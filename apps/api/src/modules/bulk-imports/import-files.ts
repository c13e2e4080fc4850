import { LIMITS, type BulkKindName, type TemplateFormat } from '@tajir/contracts';
import { directionOf, type Language } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { utils, write, type CellObject } from 'xlsx';
import type { FileReply } from '../../platform/http/route';
import { BYTE_ORDER_MARK, csvLine } from '../../platform/tabular/csv-line';
import { guardFormula } from '../../platform/tabular/formula-guard';
import { problemsFile } from '../../platform/tabular/mapping/problems-file';
import { describeProblem } from '../../platform/tabular/reader/describe-problem';
import { XLSX_CONTENT_TYPE } from '../../platform/tabular/writer/xlsx-parts';
import { assessImport, type Asking } from './assess-import';
import { valuesInWords } from './describe-import';
import type { BulkKind, Field } from './kinds/bulk-kind';
import { kindFor } from './kinds/kinds';
import { describeField } from './reading/field-words';
import { findImport } from './stored-imports';

const TEXT_FORMAT = '@';
const MIN_COLUMN_WIDTH = 16;

const csvFile = (fileName: string, lines: string[][]): FileReply => ({
  fileName,
  contentType: 'text/csv; charset=utf-8',
  content: Buffer.from(
    BYTE_ORDER_MARK + lines.map((cells) => csvLine(cells.map(guardFormula))).join(''),
  ),
});

const keepsZeros = ({ type }: Field) => type === 'code' || type === 'phone';

/** Every cell of a phone or code column is formatted as text, so that it keeps its zeros. */
function templateWorkbook(kind: BulkKind, fields: Field[], title: string, language: Language) {
  const headers = fields.map(({ key }) => resources[language].bulk.fields[key]);
  const blankRow = () =>
    fields.map((field): CellObject | undefined =>
      keepsZeros(field) ? { t: 's', v: '', z: TEXT_FORMAT } : undefined,
    );
  const rows = Array.from({ length: Math.min(kind.maxRows, LIMITS.bulkRows) }, blankRow);
  const sheet = utils.aoa_to_sheet([headers, ...rows]);
  sheet['!cols'] = headers.map(({ length }) => ({ wch: Math.max(MIN_COLUMN_WIDTH, length + 2) }));

  const book = utils.book_new(sheet, title);
  book.Workbook = { Views: [{ RTL: directionOf(language) === 'rtl' }] };
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true }) as Buffer;
}

/** Headers alone: an example row that was left in would be sent to somebody. */
export function templateFile(
  kind: BulkKind,
  { name, type, language }: { name: BulkKindName; type: TemplateFormat; language: Language },
): FileReply {
  const { bulk } = resources[language];
  const fields = kind.fields.filter(({ isExtra }) => !isExtra);
  const fileName = `${name}-template-${language}.${type}`;
  if (type === 'csv') return csvFile(fileName, [fields.map(({ key }) => bulk.fields[key])]);
  const content = templateWorkbook(kind, fields, bulk.kinds[name].name, language);
  return { fileName, contentType: XLSX_CONTENT_TYPE, content };
}

export async function problemsOfImport(asking: Asking, id: string): Promise<FileReply> {
  const { services, caller, language } = asking;
  const stored = await findImport(services.db, caller, id);
  const { problems } = await assessImport(asking, stored);
  return problemsFile({
    problems: problems.kept().map((problem) => describeProblem(problem, language)),
    problemCount: problems.count,
    fileName: stored.file_name,
    language,
  });
}

/** Every sound row as it would be stored, for whoever wants to check more than the preview shows. */
export async function rowsOfImport(asking: Asking, id: string): Promise<FileReply> {
  const { services, caller, language } = asking;
  const { bulk, fileImport } = resources[language];
  const stored = await findImport(services.db, caller, id);
  const { plan } = await assessImport(asking, stored);
  const verdicts = (plan?.verdicts ?? []).toSorted((a, b) => a.row - b.row);
  const fields = kindFor(caller, stored.kind)
    .fields.filter(({ key }) => verdicts.some(({ values }) => key in values))
    .map((field) => describeField(field, language));

  return csvFile(`${stored.kind}-preview.csv`, [
    [fileImport.problems.row, bulk.outcome, ...fields.map(({ label }) => label)],
    ...verdicts.map(({ row, outcome, values }) => {
      const words = valuesInWords(fields, values);
      const outcomeWords = bulk.kinds[stored.kind].outcomes[outcome];
      return [String(row), outcomeWords, ...fields.map(({ key }) => words[key] ?? '')];
    }),
  ]);
}
