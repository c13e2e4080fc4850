import type { SandboxOutcome } from '@tajir/contracts';

interface SandboxCheckoutsTable {
  id: string;
  merchant_name: string;
  description: string;
  currency: string;
  amount_minor: string;
  return_url: string;
  outcome: SandboxOutcome | null;
}

/** What charges and refunds have in common. */
interface Movement {
  id: string;
  reference: string;
  made_at: Date;
  settled_at: Date | null;
}

interface SandboxChargesTable extends Movement {
  card_number: string;
  card_type: string;
  rrn: string;
  authorization_code: string;
}

interface SandboxRefundsTable extends Movement {
  charge_id: string;
  amount_minor: string;
  refusal: string | null;
}

export interface SandboxTables {
  sandbox_checkouts: SandboxCheckoutsTable;
  sandbox_charges: SandboxChargesTable;
  sandbox_refunds: SandboxRefundsTable;
}
