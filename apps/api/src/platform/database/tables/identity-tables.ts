import type { Application, Role } from '@tajir/contracts';
import type { Generated } from 'kysely';

export interface UsersTable {
  id: Generated<string>;
  institution_id: string | null;
  merchant_id: string | null;
  role: Role;
  email: string;
  phone: string | null;
  first_name: string;
  last_name: string;
  password_hash: string;
  is_outlet_limited: Generated<boolean>;
  is_demo: Generated<boolean>;
  last_signed_in_at: Date | null;
  blocked_at: Date | null;
  removed_at: Date | null;
  created_at: Generated<Date>;
}

interface SessionsTable {
  id: Generated<string>;
  user_id: string;
  institution_id: string;
  application: Application;
  device: string | null;
  ip_address: string | null;
  created_at: Date;
  last_active_at: Date;
  expires_at: Date;
  ended_at: Date | null;
}

export interface IdentityTables {
  users: UsersTable;
  user_outlets: { user_id: string; outlet_id: string };
  merchant_assignments: { user_id: string; merchant_id: string };
  sessions: SessionsTable;
  refresh_tokens: { token_hash: string; session_id: string; spent_at: Date | null };
}
