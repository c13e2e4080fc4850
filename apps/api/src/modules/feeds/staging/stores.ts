import {
  AUTHORIZATION_TYPES,
  TRANSACTION_TYPES,
  WALLET_ENTRY_TYPES,
  type RowType,
} from '@tajir/contracts';
import { AUTHORIZATION_TOTALS, DAILY_TOTALS, type RollUp } from './roll-ups';

/** A table of feed rows. Its SQL calls a staged row `s`, its terminal `t` and its wallet `w`. */
export interface Store {
  table: 'transactions' | 'adjustments' | 'payouts' | 'authorizations' | 'wallet_entries';
  /** A table that holds several has a `type` column, which is part of its key. */
  types: readonly RowType[];
  /** Columns that take the staged row's value as it is, besides the currency and the amount. */
  copied: readonly string[];
  computed: Record<string, string>;
  /** Columns, besides the currency and the amount, in which two rows of one key must agree. */
  compared: readonly string[];
  /** How to find such a column's value for a stored row, where the table does not have it. */
  storedAs?: Record<string, string>;
  rollUp?: RollUp;
}

export const FEE_COLUMNS = ['mdr_minor', 'dcc_fee_minor', 'acquirer_fee_minor'];

const CARD_COLUMNS = [
  'type',
  'occurred_at',
  'card_number',
  'card_type',
  'authorization_code',
  'rrn',
  'entry_mode',
  'response_message',
  'source',
];

export const TRANSACTIONS: Store = {
  table: 'transactions',
  types: TRANSACTION_TYPES,
  copied: [
    ...CARD_COLUMNS,
    ...FEE_COLUMNS,
    'settlement_date',
    'original_currency',
    'original_amount_minor',
    'country_code',
    'issuer_country',
    'batch_number',
  ],
  computed: {
    terminal_id: 't.id',
    net_minor: 's.amount_minor - s.mdr_minor - s.dcc_fee_minor - s.acquirer_fee_minor',
  },
  compared: FEE_COLUMNS,
  rollUp: DAILY_TOTALS,
};

export const ADJUSTMENTS: Store = {
  table: 'adjustments',
  types: ['adjustment'],
  copied: ['settlement_date', 'batch_number', 'description'],
  computed: {},
  compared: [],
};

export const PAYOUTS: Store = {
  table: 'payouts',
  types: ['payout'],
  copied: ['batch_number', 'description'],
  computed: { payout_date: 's.settlement_date' },
  compared: [],
};

export const AUTHORIZATIONS: Store = {
  table: 'authorizations',
  types: AUTHORIZATION_TYPES,
  copied: [
    ...CARD_COLUMNS,
    'status',
    'acquirer_fee_minor',
    'condition_code',
    'response_code',
    'posting_date',
    'posting_status',
    'station_code',
    'station_name',
    'station_number',
    'pump_number',
    'fuel_type',
    'millilitres',
    'bank_name',
    'location',
  ],
  computed: { terminal_id: 't.id' },
  compared: ['acquirer_fee_minor', 'status', 'millilitres'],
  rollUp: AUTHORIZATION_TOTALS,
};

export const WALLET_ENTRIES: Store = {
  table: 'wallet_entries',
  types: WALLET_ENTRY_TYPES,
  copied: ['type', 'occurred_at', 'description'],
  computed: { wallet_id: 'w.id' },
  compared: ['wallet_code'],
  storedAs: { wallet_code: '(SELECT code FROM wallets WHERE id = wallet_entries.wallet_id)' },
};

export const hasTypeColumn = ({ types }: Store) => types.length > 1;
