// The entry of the worker thread that `renderPdf` starts.
import { parentPort, workerData } from 'node:worker_threads';
import { drawTableDocument } from './draw-table-document';
import type { TableDocument } from './table-document';

const pdf = drawTableDocument(workerData as TableDocument);
parentPort?.postMessage(pdf, [pdf]);
