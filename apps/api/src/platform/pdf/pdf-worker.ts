// The entry of the worker threads that `renderPdf` starts.
import { parentPort } from 'node:worker_threads';
import { drawBillDocument } from './draw-bill-document';
import { drawStatementDocument } from './draw-statement-document';
import { drawTableDocument } from './draw-table-document';
import type { PdfDocument } from './render-pdf';

function draw(document: PdfDocument): ArrayBuffer {
  switch (document.kind) {
    case 'bill':
      return drawBillDocument(document);
    case 'statement':
      return drawStatementDocument(document);
    case 'table':
      return drawTableDocument(document);
  }
}

parentPort?.on('message', (document: PdfDocument) => {
  const pdf = draw(document);
  parentPort?.postMessage(pdf, [pdf]);
});
