import type { Channel } from '@tajir/contracts';
import type { Generated } from 'kysely';

export interface MessagesTable {
  id: Generated<string>;
  institution_id: string;
  channel: Channel;
  recipient: string;
  content: Uint8Array | null;
  /** `SENT`: the gateway accepted it. `HELD`: a demo without a gateway keeps it for its inbox. */
  status: 'QUEUED' | 'SENT' | 'REFUSED' | 'EXPIRED' | 'HELD';
  attempts: Generated<number>;
  last_failure: string | null;
  created_at: Date;
  expires_at: Date;
  finished_at: Date | null;
}

export interface MessageTables {
  messages: MessagesTable;
}
