import type { ImportProblem } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { FileReply } from '../../http/route';
import { translatorFor } from '../../translate';
import { BYTE_ORDER_MARK, csvLine } from '../csv-line';
import { guardFormula } from '../formula-guard';

interface FileProblems {
  /** Already in `language`: see `describeProblem`. */
  problems: readonly ImportProblem[];
  /** Of all that were found. Where they are more than those given, the last line says so. */
  problemCount: number;
  /** Of the file that has them. */
  fileName: string;
  language: Language;
}

export function problemsFile(found: FileProblems): FileReply {
  const { problems, problemCount, fileName, language } = found;
  const t = translatorFor(language);
  const lines = [
    [t('fileImport.problems.row'), t('fileImport.problems.column'), t('fileImport.problems.cause')],
    ...problems.map(({ row, column, cause }) => [String(row ?? ''), column ?? '', cause]),
  ];
  if (problemCount > problems.length) {
    lines.push([
      '',
      '',
      t('fileImport.problems.cut', { shown: problems.length, total: problemCount }),
    ]);
  }

  const csv = lines.map((cells) => csvLine(cells.map(guardFormula))).join('');
  return {
    fileName: `${fileName.replace(/\.\w{1,4}$/, '')}-problems.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: Buffer.from(BYTE_ORDER_MARK + csv),
  };
}
