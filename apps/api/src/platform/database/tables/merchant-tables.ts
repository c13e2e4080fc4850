import type { BusinessType, DocumentMediaType, Industry } from '@tajir/contracts';
import type { DocumentKind } from '@tajir/domain';
import type { Generated } from 'kysely';

export interface InstitutionsTable {
  id: Generated<string>;
  code: string;
  env: string;
  name: string;
  time_zone: Generated<string>;
  weekend: Generated<number[]>;
  holidays: Generated<string[]>;
  needs_second_admin: Generated<boolean>;
  default_currency: Generated<string>;
  phone_prefix: Generated<string>;
  support_phone: string | null;
  logo_url: string | null;
  colour: string | null;
  created_at: Generated<Date>;
}

/** What merchants, outlets and terminals have in common. */
interface ProcessorRecord {
  id: Generated<string>;
  institution_id: string;
  code: string;
  name: string;
  search_text: string;
  created_at: Generated<Date>;
}

export interface MerchantsTable extends ProcessorRecord {
  business_type: BusinessType | null;
  business_industry: Industry | null;
  business_email: string | null;
  business_phone: string | null;
  business_country: string | null;
  business_currency: string | null;
  first_name: string | null;
  father_name: string | null;
  last_name: string | null;
  parent_id: string | null;
  group_code: string | null;
  chain_code: string | null;
  iban: string | null;
  eligible_currencies: Generated<string[]>;
  is_gas_station: Generated<boolean>;
  is_invoicing_enabled: Generated<boolean>;
  is_refund_enabled: Generated<boolean>;
  is_merged_payment_enabled: Generated<boolean>;
  is_analytics_enabled: Generated<boolean>;
  is_ecommerce_enabled: Generated<boolean>;
  is_pos_enabled: Generated<boolean>;
  validated_at: Date | null;
  blocked_at: Date | null;
  block_reason: string | null;
}

interface MerchantDocumentsTable {
  id: Generated<string>;
  position: Generated<string>;
  merchant_id: string;
  kind: DocumentKind;
  file_name: string;
  media_type: DocumentMediaType;
  bytes: number;
  sealed: Uint8Array;
  uploaded_at: Date;
}

interface OutletsTable extends ProcessorRecord {
  merchant_id: string;
  city: string | null;
  address: string | null;
  /** Counts only while its merchant has invoicing. */
  is_invoicing_enabled: Generated<boolean>;
}

interface TerminalsTable extends ProcessorRecord {
  merchant_id: string;
  outlet_id: string | null;
  model: string | null;
  serial_number: string | null;
  last_used_at: Date | null;
  listed_at: Date | null;
}

export interface MerchantTables {
  institutions: InstitutionsTable;
  merchants: MerchantsTable;
  merchant_documents: MerchantDocumentsTable;
  outlets: OutletsTable;
  terminals: TerminalsTable;
}
