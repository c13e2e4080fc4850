// The entry of the worker threads that `renderPdf` starts.
import { parentPort } from 'node:worker_threads';
import { drawBillDocument } from './draw-bill-document';
import { drawTableDocument } from './draw-table-document';
import type { PdfDocument } from './render-pdf';

parentPort?.on('message', (document: PdfDocument) => {
  const pdf = document.kind === 'bill' ? drawBillDocument(document) : drawTableDocument(document);
  parentPort?.postMessage(pdf, [pdf]);
});
