import type { FileEncoding, ReadingAnswers } from '@tajir/contracts';
import { readLines, SEPARATORS, splitLines, type Dialect } from './csv-lines';
import { decodeText, detectEncoding, type ByteSource } from './encoding';
import { findHeader, type HeaderScore } from './find-header';
import type { Grid } from './grid';
import { fileProblem, UnreadableFile } from './problems';

/** Some portals save a web page, or Excel's old XML, under a name that ends in .xls. */
const MARKUP = /^\s*(?:<(?:\?xml|!doctype|!--|html|head|meta|style|body|div|table)|MIME-Version:)/i;

/** A larger batch would outlive V8's quick collections, and pile up until a full one. */
const BATCH_BYTES = 64 * 1024;

async function startOf(source: ByteSource, encoding: FileEncoding): Promise<string> {
  for await (const { text } of decodeText(source, encoding)) return text;
  return '';
}

/**
 * The separator is the one that yields the best header. Counting separators would be misled by
 * title rows and by decimal commas.
 */
export async function openTextGrid(
  source: ByteSource,
  scoreOf: HeaderScore,
  { headerRow }: ReadingAnswers,
): Promise<Grid> {
  const encoding = await detectEncoding(source);
  const start = await startOf(source, encoding);
  if (start.trim() === '') throw new UnreadableFile(fileProblem('emptyFile'));
  if (MARKUP.test(start)) throw new UnreadableFile(fileProblem('markup'));

  const headerIn = (dialect: Dialect) =>
    findHeader(splitLines(`${start}\n`, dialect).lines, scoreOf, headerRow);
  const [best] = SEPARATORS.flatMap((separator) => {
    const header = headerIn({ separator, isPadded: false });
    return header ? [{ separator, header }] : [];
  }).sort((a, b) => b.header.score - a.header.score);
  if (!best) throw new UnreadableFile(fileProblem('noHeader'));

  const { separator, header } = best;
  const isPadded = header.line.cells.slice(1, header.width).every((cell) => cell.startsWith(' '));
  const dialect = { separator, isPadded };
  return {
    facts: { format: 'csv', encoding, separator, sheets: [], sheet: null },
    notes: [],
    header: (isPadded && headerIn(dialect)) || header,
    lines: () => readLines(decodeText(source, encoding, BATCH_BYTES), dialect),
  };
}
