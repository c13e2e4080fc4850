import type { ReadingAnswers } from '@tajir/contracts';
import { blocksOf, type ByteSource } from './encoding';
import type { HeaderScore } from './find-header';
import type { Grid } from './grid';
import { openTextGrid } from './text-grid';
import { loadWorkbook } from './workbook/load-workbook';
import type { WorkbookFormat } from './workbook/parsed-workbook';
import { openWorkbookGrid } from './workbook/workbook-grid';

const SIGNATURE_BYTES = 4;
const WORKBOOK_SIGNATURES: Record<string, WorkbookFormat> = { '504b0304': 'xlsx', d0cf11e0: 'xls' };

async function workbookFormatOf(source: ByteSource): Promise<WorkbookFormat | undefined> {
  for await (const start of blocksOf(source, SIGNATURE_BYTES)) {
    return WORKBOOK_SIGNATURES[start.toString('hex')];
  }
  return undefined;
}

/** A file's content tells its format. Its name may say anything. */
export async function openGrid(
  source: ByteSource,
  scoreOf: HeaderScore,
  answers: ReadingAnswers,
): Promise<Grid> {
  const format = await workbookFormatOf(source);
  if (!format) return openTextGrid(source, scoreOf, answers);
  return openWorkbookGrid(await loadWorkbook(source, format), scoreOf, answers);
}
