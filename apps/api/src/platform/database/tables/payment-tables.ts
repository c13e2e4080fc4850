import type {
  ActivityType,
  GatewayName,
  LinkStatus,
  LinkType,
  NotificationType,
  PaymentFailure,
  PaymentFlag,
  PaymentMethod,
  RefundStatus,
} from '@tajir/contracts';
import type { Language, RateType } from '@tajir/domain';
import type { Generated } from 'kysely';

interface MerchantRecord {
  id: Generated<string>;
  merchant_id: string;
}

export interface GatewayAccountsTable extends MerchantRecord {
  gateway: Exclude<GatewayName, 'sandbox'>;
  address: string;
  credentials: Uint8Array;
  created_at: Date;
  retired_at: Date | null;
}

interface SurchargesTable {
  merchant_id: string;
  currency: string;
  type: RateType;
  value: string;
}

export interface PaymentLinksTable extends MerchantRecord {
  outlet_id: string;
  type: LinkType;
  status: LinkStatus;
  token: string | null;
  currency: string;
  amount_minor: string;
  surcharge_minor: string;
  description: string | null;
  payer_name: string | null;
  email: string | null;
  phone: string | null;
  language: Language;
  notification_type: NotificationType;
  expires_on: string | null;
  cancels_on: string | null;
  remind_after_days: number | null;
  reminds_on: string | null;
  frequency_days: Generated<number>;
  instalment_count: Generated<number>;
  instalments_sent: Generated<number>;
  next_instalment_on: string | null;
  next_due_at: Date | null;
  parent_id: string | null;
  instalment: number | null;
  further_fields: Record<string, unknown> | null;
  search_text: string;
  created_at: Date;
  created_by: string;
  creator_id: string | null;
}

interface LinkOrdersTable {
  id: Generated<string>;
  link_id: string;
  order_id: string;
  amount_minor: string;
}

export interface PaymentAttemptsTable extends MerchantRecord {
  link_id: string;
  gateway_account_id: string | null;
  status: 'OPEN' | 'FAILED' | 'PAID';
  failure: PaymentFailure | null;
  gateway_reference: string | null;
  redirect_url: string | null;
  created_at: Date;
  next_check_at: Date | null;
}

export interface PaymentsTable extends MerchantRecord {
  outlet_id: string;
  method: PaymentMethod;
  link_id: string | null;
  attempt_id: string | null;
  currency: string;
  amount_minor: string;
  surcharge_minor: string;
  flag: PaymentFlag | null;
  payer_name: string | null;
  gateway_reference: string | null;
  card_number: string | null;
  card_type: string | null;
  rrn: string | null;
  authorization_code: string | null;
  paid_at: Date;
}

interface PaymentAllocationsTable {
  order_id: string;
  payment_id: string;
  amount_minor: string;
}

export interface RefundsTable extends MerchantRecord {
  payment_id: string;
  order_id: string | null;
  amount_minor: string;
  description: string | null;
  status: RefundStatus;
  failure: string | null;
  gateway_reference: string | null;
  search_text: string;
  created_at: Date;
  created_by: string;
  finished_at: Date | null;
  next_check_at: Date | null;
}

interface ActivitiesTable {
  id: Generated<string>;
  link_id: string | null;
  order_id: string | null;
  type: ActivityType;
  at: Date;
  actor_name: string | null;
  amount_minor: string | null;
  currency: string | null;
  detail: string | null;
}

interface IdempotencyKeysTable {
  merchant_id: string;
  endpoint: string;
  key: string;
  request_hash: string;
  record_ids: string[];
  expires_at: Date | null;
}

export interface PaymentTables {
  gateway_accounts: GatewayAccountsTable;
  surcharges: SurchargesTable;
  payment_links: PaymentLinksTable;
  link_orders: LinkOrdersTable;
  payment_attempts: PaymentAttemptsTable;
  payments: PaymentsTable;
  payment_allocations: PaymentAllocationsTable;
  refunds: RefundsTable;
  activities: ActivitiesTable;
  idempotency_keys: IdempotencyKeysTable;
}
