import type { Application, Role } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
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
  search_text: string;
  language: Generated<Language>;
  /** Null until an invited member of staff joins. */
  password_hash: string | null;
  email_verified_at: Date | null;
  phone_verified_at: Date | null;
  login_attempts_left: Generated<number>;
  locked_until: Date | null;
  email_attempts_left: Generated<number>;
  last_emailed_at: Date | null;
  code_attempts_left: Generated<number>;
  two_step_secret: Uint8Array | null;
  two_step_since: Date | null;
  two_step_last_step: number | null;
  is_outlet_limited: Generated<boolean>;
  is_demo: Generated<boolean>;
  last_signed_in_at: Date | null;
  blocked_at: Date | null;
  frozen_at: Date | null;
  reactivated_at: Date | null;
  removed_at: Date | null;
  created_at: Generated<Date>;
}

interface SessionsTable {
  id: Generated<string>;
  user_id: string;
  institution_id: string;
  merchant_id: string | null;
  application: Application;
  is_onboarding_only: Generated<boolean>;
  device: string | null;
  ip_address: string | null;
  created_at: Date;
  last_active_at: Date;
  expires_at: Date;
  ended_at: Date | null;
}

export type TokenPurpose =
  'verify_email' | 'verify_phone' | 'reset_code' | 'reset_password' | 'invitation';

interface AccountTokensTable {
  user_id: string;
  purpose: TokenPurpose;
  token_hash: string;
  expires_at: Date;
  used_at: Date | null;
}

interface InvitationsTable {
  id: Generated<string>;
  institution_id: string;
  merchant_id: string;
  email: string;
  role: Role;
  outlet_ids: string[] | null;
  language: Language;
  token_hash: string;
  invited_by: string;
  expires_at: Date;
  accepted_at: Date | null;
}

export interface IdentityTables {
  users: UsersTable;
  user_outlets: { user_id: string; outlet_id: string };
  merchant_assignments: { user_id: string; merchant_id: string };
  account_tokens: AccountTokensTable;
  recovery_codes: { user_id: string; code_hash: string };
  invitations: InvitationsTable;
  sessions: SessionsTable;
  refresh_tokens: { token_hash: string; session_id: string; spent_at: Date | null };
}
