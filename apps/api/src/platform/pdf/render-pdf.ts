import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Config } from '../config';
import { takingTurns } from '../turns';
import type { BillDocument } from './bill-document';
import type { StatementDocument } from './statement-document';
import type { TableDocument } from './table-document';

export type PdfDocument = TableDocument | BillDocument | StatementDocument;

/** A long report takes a core and hundreds of megabytes, so further ones wait their turn. */
const inTurn = takingTurns(2);

/** Starting a worker takes longer than drawing a receipt. Ending it gives its memory back. */
const IDLE_MS = 30_000;

const idle: { worker: Worker; timer: NodeJS.Timeout }[] = [];

function takeWorker(distDir: string): Worker {
  const { worker = new Worker(path.join(distDir, 'api/pdf-worker.mjs')), timer } = idle.pop() ?? {};
  clearTimeout(timer);
  worker.ref();
  return worker;
}

function restWorker(worker: Worker) {
  // The one that has rested longest is first in the list, and its timer the first to fire.
  const timer = setTimeout(() => void idle.shift()?.worker.terminate(), IDLE_MS).unref();
  worker.unref();
  idle.push({ worker, timer });
}

/** Draws in a worker thread: a long report takes seconds, during which others must be served. */
export function renderPdf({ distDir }: Config, document: PdfDocument): Promise<Buffer> {
  return inTurn(async () => {
    const worker = takeWorker(distDir);
    worker.postMessage(document);
    const [pdf] = (await once(worker, 'message')) as [ArrayBuffer];
    restWorker(worker);
    return Buffer.from(pdf);
  });
}
