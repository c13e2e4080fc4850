import * as v from 'valibot';
import { Amount, CalendarDay, Instant, Known, Quantity } from './fields';
import type { ReportDefinition } from './report';
import { RESPONSE_MEANINGS } from './response-codes';
import { TRANSACTION_SOURCES } from './transactions';

export const AUTHORIZATION_TYPES = ['sale', 'refund', 'reversal'] as const;
export type AuthorizationType = (typeof AUTHORIZATION_TYPES)[number];

export const AUTHORIZATION_STATUSES = ['approved', 'declined'] as const;
export type AuthorizationStatus = (typeof AUTHORIZATION_STATUSES)[number];

export const Authorization = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  outletId: Known,
  outletName: Known,
  terminalId: Known,
  terminalName: Known,
  authorizationDate: Instant,
  type: v.picklist(AUTHORIZATION_TYPES),
  status: v.picklist(AUTHORIZATION_STATUSES),
  /** What was asked for, approved or not. Negative for refunds and reversals. */
  amount: Amount,
  acquirerFee: Amount,
  currency: v.string(),
  /** At most the first six and last four digits. */
  cardNumber: Known,
  cardType: Known,
  authorizationCode: Known,
  rrn: Known,
  entryMode: Known,
  conditionCode: Known,
  responseCode: Known,
  /** What the code stands for: `other` if it is not a standard one. */
  responseMeaning: v.nullable(v.picklist([...RESPONSE_MEANINGS, 'other'])),
  /** The processor's own words. */
  responseMessage: Known,
  postingDate: v.nullable(CalendarDay),
  postingStatus: Known,
  source: v.nullable(v.picklist(TRANSACTION_SOURCES)),
  stationCode: Known,
  stationName: Known,
  stationNumber: Known,
  pumpNumber: Known,
  fuelType: Known,
  litres: v.nullable(Quantity),
  bankName: Known,
  location: Known,
  /** With merchant and type, the row's key. A link payment's is the gateway's reference. */
  reference: v.string(),
});
export type Authorization = v.InferOutput<typeof Authorization>;

export type AuthorizationColumn = Exclude<keyof Authorization, 'id'>;

/** Its full export is also the native layout of an authorizations feed. */
export const authorizationsReport = {
  name: 'authorizations',
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'terminalId', type: 'code' },
    { key: 'terminalName', type: 'text' },
    { key: 'authorizationDate', type: 'instant' },
    { key: 'type', type: 'choice' },
    { key: 'status', type: 'choice' },
    { key: 'amount', type: 'money' },
    { key: 'acquirerFee', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'cardNumber', type: 'code' },
    { key: 'cardType', type: 'code' },
    { key: 'authorizationCode', type: 'code' },
    { key: 'rrn', type: 'code' },
    { key: 'entryMode', type: 'code' },
    { key: 'conditionCode', type: 'code' },
    { key: 'responseCode', type: 'code' },
    { key: 'responseMeaning', type: 'choice' },
    { key: 'responseMessage', type: 'text' },
    { key: 'postingDate', type: 'day' },
    { key: 'postingStatus', type: 'text' },
    { key: 'source', type: 'choice' },
    { key: 'stationCode', type: 'code' },
    { key: 'stationName', type: 'text' },
    { key: 'stationNumber', type: 'code' },
    { key: 'pumpNumber', type: 'code' },
    { key: 'fuelType', type: 'text' },
    { key: 'litres', type: 'quantity' },
    { key: 'bankName', type: 'text' },
    { key: 'location', type: 'text' },
    { key: 'reference', type: 'code' },
  ],
  mainColumns: [
    'authorizationDate',
    'status',
    'responseMeaning',
    'type',
    'outletName',
    'cardNumber',
    'amount',
  ],
  sortKeys: ['authorizationDate', 'amount'],
} as const satisfies ReportDefinition<AuthorizationColumn>;
