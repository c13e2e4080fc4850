import type { Day } from '@tajir/domain';

interface OpeningBalancesTable {
  merchant_id: string;
  currency: string;
  /** Its first day. */
  month: Day;
  amount_minor: string;
  /** An email address. */
  entered_by: string;
  entered_at: Date;
}

export interface BookTables {
  opening_balances: OpeningBalancesTable;
}
