import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Config } from '../config';
import type { BillDocument } from './bill-document';
import type { TableDocument } from './table-document';

export type PdfDocument = TableDocument | BillDocument;

/** A long report takes a core and hundreds of megabytes, so further ones wait their turn. */
const MAX_WORKERS = 2;

let working = 0;
const waiting: (() => void)[] = [];

async function takeTurn() {
  if (working < MAX_WORKERS) working++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
}

function passTurnOn() {
  const next = waiting.shift();
  if (next) next();
  else working--;
}

/** Draws in a worker thread: a long report takes seconds, during which others must be served. */
export async function renderPdf({ distDir }: Config, document: PdfDocument): Promise<Buffer> {
  await takeTurn();
  try {
    const worker = new Worker(path.join(distDir, 'api/pdf-worker.mjs'), { workerData: document });
    const [pdf] = (await once(worker, 'message')) as [ArrayBuffer];
    return Buffer.from(pdf);
  } finally {
    passTurnOn();
  }
}
