import type {
  AuthorizationStatus,
  AuthorizationType,
  TransactionSource,
  TransactionType,
  WalletEntryType,
} from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import type { Generated } from 'kysely';

export interface TransactionsTable {
  merchant_id: string;
  id: Generated<string>;
  type: TransactionType;
  reference: string;
  import_id: string;
  outlet_id: string | null;
  terminal_id: string | null;
  occurred_at: Date;
  settlement_date: Day;
  currency: string;
  amount_minor: string;
  mdr_minor: string;
  dcc_fee_minor: string;
  acquirer_fee_minor: string;
  net_minor: string;
  original_currency: string | null;
  original_amount_minor: string | null;
  card_number: string | null;
  card_type: string | null;
  authorization_code: string | null;
  rrn: string | null;
  entry_mode: string | null;
  country_code: string | null;
  issuer_country: string | null;
  batch_number: string | null;
  response_message: string | null;
  source: TransactionSource | null;
}

/** What adjustments and payouts have in common. */
interface Entry {
  merchant_id: string;
  id: Generated<string>;
  reference: string;
  import_id: string;
  outlet_id: string | null;
  currency: string;
  amount_minor: string;
  batch_number: string | null;
  description: string | null;
}

export interface AuthorizationsTable {
  merchant_id: string;
  id: Generated<string>;
  type: AuthorizationType;
  reference: string;
  import_id: string;
  outlet_id: string | null;
  terminal_id: string | null;
  occurred_at: Date;
  status: AuthorizationStatus;
  currency: string;
  amount_minor: string;
  acquirer_fee_minor: string;
  card_number: string | null;
  card_type: string | null;
  authorization_code: string | null;
  rrn: string | null;
  entry_mode: string | null;
  condition_code: string | null;
  response_code: string | null;
  response_message: string | null;
  posting_date: Day | null;
  posting_status: string | null;
  source: TransactionSource | null;
  station_code: string | null;
  station_name: string | null;
  station_number: string | null;
  pump_number: string | null;
  fuel_type: string | null;
  millilitres: string | null;
  bank_name: string | null;
  location: string | null;
}

interface WalletsTable {
  id: Generated<string>;
  institution_id: string;
  merchant_id: string;
  outlet_id: string;
  code: string;
  created_at: Generated<Date>;
}

interface WalletEntriesTable extends Omit<Entry, 'batch_number'> {
  wallet_id: string;
  outlet_id: string;
  occurred_at: Date;
  type: WalletEntryType;
}

interface RedeliveriesTable {
  merchant_id: string;
  row_table: string;
  type: TransactionType | 'adjustment' | 'payout';
  reference: string;
  import_id: string;
}

interface DailyTotalsTable {
  merchant_id: string;
  transaction_date: Day;
  settlement_date: Day;
  outlet_id: string | null;
  currency: string;
  type: TransactionType;
  source: TransactionSource | null;
  batch_number: string | null;
  row_count: string;
  gross_minor: string;
  fee_minor: string;
  net_minor: string;
}

interface AuthorizationTotalsTable
  extends
    Pick<
      AuthorizationsTable,
      'merchant_id' | 'outlet_id' | 'currency' | 'type' | 'source' | 'status'
    >,
    Pick<DailyTotalsTable, 'row_count' | 'gross_minor' | 'net_minor'> {
  authorization_date: Day;
}

export interface FeedTables {
  merchant_anchors: { merchant_id: string };
  transactions: TransactionsTable;
  last_trades: { merchant_id: string; occurred_at: Date | null };
  adjustments: Entry & { settlement_date: Day };
  payouts: Entry & {
    payout_date: Day;
    account_number: string | null;
    bank_name: string | null;
    account_import_id: string | null;
  };
  authorizations: AuthorizationsTable;
  authorization_totals: AuthorizationTotalsTable;
  wallets: WalletsTable;
  wallet_entries: WalletEntriesTable;
  redeliveries: RedeliveriesTable;
  daily_totals: DailyTotalsTable;
}
