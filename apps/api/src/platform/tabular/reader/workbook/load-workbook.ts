import { LIMITS, MEGABYTE } from '@tajir/contracts';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { takingTurns } from '../../../turns';
import type { ByteSource } from '../encoding';
import { fileProblem, UnreadableFile } from '../problems';
import type { ParsedWorkbook, ParserReply, ParserRequest, WorkbookFormat } from './parsed-workbook';

const HEAP_MEGABYTES = 1536;
const TIME_LIMIT_MS = 180_000;

/** It is built beside the server's bundle. Code that runs from its source finds it there too. */
const PARSER = new URL(
  `${import.meta.url.endsWith('.ts') ? '../../../../../../../dist/api' : '.'}/workbook-parser.mjs`,
  import.meta.url,
);

async function bytesOf(source: ByteSource): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source()) {
    size += chunk.length;
    if (size > LIMITS.workbookBytes) {
      const limit = LIMITS.workbookBytes / MEGABYTE;
      throw new UnreadableFile(fileProblem('workbookTooLarge', { limit }));
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A process rather than a thread, since a thread that runs out of memory can take the server along. */
async function parseApart(request: ParserRequest): Promise<ParsedWorkbook> {
  const parser = fork(PARSER, {
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
  });
  let reply: ParserReply | undefined;
  parser.once('message', (message: ParserReply) => (reply = message));
  // If the process ends before it has the file, its exit tells why.
  parser.send(request, () => undefined);

  const [status, signal] = (await once(parser, 'close')) as [number | null, string | null];
  if (reply && 'workbook' in reply) return reply.workbook;
  if (reply) throw new UnreadableFile(...reply.problems);
  if (signal) throw new UnreadableFile(fileProblem('workbookTooHeavy'));
  throw new Error(`${PARSER.pathname} ended with status ${status}.`);
}

/** Workbooks take turns, so that the memory limit holds for the server as a whole. */
const inTurn = takingTurns(1);

async function load(source: ByteSource, format: WorkbookFormat): Promise<ParsedWorkbook> {
  const bytes = await bytesOf(source);
  return inTurn(() => parseApart({ format, bytes }));
}

const loaded = new WeakMap<ByteSource, Promise<ParsedWorkbook>>();

/** Parses a workbook within limits of size, memory and time, once for each source. */
export function loadWorkbook(source: ByteSource, format: WorkbookFormat): Promise<ParsedWorkbook> {
  const workbook = loaded.get(source) ?? load(source, format);
  loaded.set(source, workbook);
  return workbook;
}
