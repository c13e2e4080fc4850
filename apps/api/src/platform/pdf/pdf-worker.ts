// The entry of the worker thread that `renderPdf` starts.
import { parentPort, workerData } from 'node:worker_threads';
import { drawBillDocument } from './draw-bill-document';
import { drawTableDocument } from './draw-table-document';
import type { PdfDocument } from './render-pdf';

const document = workerData as PdfDocument;
const pdf = document.kind === 'bill' ? drawBillDocument(document) : drawTableDocument(document);
parentPort?.postMessage(pdf, [pdf]);
