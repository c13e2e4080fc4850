import type { Generated } from 'kysely';

export interface ExceptionTables {
  contract_rates: {
    merchant_id: string;
    id: Generated<string>;
    card_type: string | null;
    starts_on: string;
    percentage: string;
  };
  exception_resolutions: {
    merchant_id: string;
    exception_key: string;
    note: string;
    search_text: string;
    resolved_by: string;
    resolved_at: Date;
  };
}
