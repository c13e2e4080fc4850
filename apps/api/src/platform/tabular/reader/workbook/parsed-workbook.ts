import { LIMITS, MEGABYTE, type FileFormat } from '@tajir/contracts';
import { fileProblem, UnreadableFile, type Problem } from '../problems';

export type WorkbookFormat = Exclude<FileFormat, 'csv'>;

/** A row that holds anything: its number, and its cells as text. */
export type SheetRow = [number: number, cells: string[]];

export interface ParsedSheet {
  name: string;
  isHidden: boolean;
  rowCount: number;
  lastRow: number;
  /** Each is some `SheetRow`s as JSON. As bytes they take little room, and no time to hand over. */
  blocks: Uint8Array[];
}

export interface ParsedWorkbook {
  format: WorkbookFormat;
  fileBytes: number;
  /** Those that hold anything. */
  sheets: ParsedSheet[];
}

export type ParserRequest = { format: WorkbookFormat; bytes: Buffer };
export type ParserReply = { workbook: ParsedWorkbook } | { problems: Problem[] };

export function rowsIn(block: Uint8Array | undefined): SheetRow[] {
  return block ? (JSON.parse(new TextDecoder().decode(block)) as SheetRow[]) : [];
}

export const damagedWorkbook = () => new UnreadableFile(fileProblem('damagedWorkbook'));

export function unpacksTooLarge(): UnreadableFile {
  const limit = LIMITS.unpackedWorkbookBytes / MEGABYTE;
  return new UnreadableFile(fileProblem('unpacksTooLarge', { limit }));
}
