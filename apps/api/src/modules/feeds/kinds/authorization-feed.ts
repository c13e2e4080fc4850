import {
  AUTHORIZATION_STATUSES,
  authorizationsReport,
  type AuthorizationStatus,
} from '@tajir/contracts';
import { Fault } from '../../../platform/tabular/reader/problems';
import type { RowCells } from '../reading/row-cells';
import { AUTHORIZATIONS } from '../staging/stores';
import { CARD_HEADERS, EXAMPLE_CARD_SALE, CARD_TYPE_WORDS } from './card-words';
import type { Feed } from './feed';

/** In ISO 8583: approved, honoured with identification, partly approved, and approved for a VIP. */
const APPROVING_CODES = ['00', '08', '10', '11'];
const TWO_CHARACTER_CODE = /^[\dA-Z]{2}$/i;

function statusOf(cells: RowCells, responseCode: string | null): AuthorizationStatus | null {
  if (cells.has('status')) return cells.choice('status', AUTHORIZATION_STATUSES);
  if (responseCode === null) {
    const field = cells.layout.texts.responseCode ? 'responseCode' : 'status';
    return cells.refuse(field, new Fault('noStatus'));
  }
  // Longer codes belong to other lists, in which the same digits mean other things.
  if (!TWO_CHARACTER_CODE.test(responseCode)) {
    return cells.refuse('responseCode', new Fault('unknownResponseCode'));
  }
  return APPROVING_CODES.includes(responseCode) ? 'approved' : 'declined';
}

export const authorizationFeed: Feed = {
  kind: 'authorizations',
  report: authorizationsReport,
  fieldOfColumn: { authorizationDate: 'transactionDate' },
  otherHeaders: {
    ...CARD_HEADERS,
    type: ['Transaction Type', 'نوع العملية', ...CARD_HEADERS.type],
    transactionDate: ['Authorisation Date', 'Transaction Date', 'تاريخ العملية', 'Date', 'التاريخ'],
    litres: ['Liters', 'Quantity', 'الكمية'],
  },
  otherWords: { type: CARD_TYPE_WORDS, status: { Rejected: 'declined' } },
  required: ['transactionDate', 'currency', 'amount'],
  telltales: ['status', 'responseCode', 'postingStatus', 'pumpNumber'],
  defaultType: 'sale',
  stores: [AUTHORIZATIONS],

  complete(row, cells, notation) {
    // A spreadsheet saves 00 as 0, and 05 as 5.
    row.responseCode &&= row.responseCode.padStart(2, '0');
    row.status = statusOf(cells, row.responseCode);

    const litres = cells.quantity('litres', notation);
    if (litres === null) return;
    if (row.type === 'sale' && litres < 0n) cells.refuseAmount('litres', new Fault('negativeSale'));
    row.litres = row.type !== 'sale' && litres > 0n ? -litres : litres;
  },

  example: {
    ...EXAMPLE_CARD_SALE,
    status: 'approved',
    responseCode: '00',
    postingDate: '2025-03-16',
    stationCode: 'ST01',
    pumpNumber: '4',
    litres: 30_000n,
  },
};
