import { readLines, type Dialect, type Line } from './csv-lines';
import { decodeText, detectEncoding, type ByteSource, type Encoding } from './encoding';
import { findHeader } from './find-header';
import { LineSorter } from './line-sorter';
import { rowProblem, type Problem } from './problems';
import { cleanText } from './text-cell';

export type TableRow = Pick<Line, 'number' | 'cells'>;

export interface TableBatch {
  rows: TableRow[];
  /** Lines among them that are neither whole rows nor harmless. */
  problems: Problem[];
  bytesRead: number;
}

export interface Table {
  headers: string[];
  headerRow: number;
  separator: Dialect['separator'];
  /** Reads the data rows from the start, a few hundred kilobytes at a time. */
  batches(): AsyncGenerator<TableBatch>;
}

async function startOf(source: ByteSource, encoding: Encoding): Promise<string> {
  for await (const { text } of decodeText(source, encoding)) return text;
  return '';
}

/**
 * Finds the table in a delimited text file, whatever its encoding and separator, by the column
 * names that the caller knows. Throws `UnreadableFile` if there is none.
 */
export async function openTable(
  source: ByteSource,
  knownHeaders: readonly string[],
): Promise<Table> {
  const encoding = await detectEncoding(source);
  const header = findHeader(await startOf(source, encoding), knownHeaders);
  const sorter = new LineSorter(header);

  return {
    headers: header.line.cells.slice(0, header.width).map(cleanText),
    headerRow: header.line.number,
    separator: header.dialect.separator,

    async *batches() {
      const lineBatches = readLines(decodeText(source, encoding), header.dialect);
      for await (const { lines, bytesRead } of lineBatches) {
        const batch: TableBatch = { rows: [], problems: [], bytesRead };
        for (const line of lines) {
          const verdict = sorter.sort(line);
          if (verdict === 'data') batch.rows.push(line);
          else if (verdict !== 'other') {
            batch.problems.push(rowProblem(line.number, verdict.code, verdict.details));
          }
        }
        yield batch;
      }
    },
  };
}
