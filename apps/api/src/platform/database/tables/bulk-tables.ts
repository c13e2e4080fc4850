import type {
  BulkKindName,
  BulkPreview,
  BulkSettings,
  BulkStatus,
  BulkSummary,
} from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Generated, JSONColumnType } from 'kysely';

export interface BulkImportsTable {
  id: Generated<string>;
  institution_id: string;
  merchant_id: string | null;
  kind: BulkKindName;
  status: BulkStatus;
  file_name: string;
  sealed_file: Buffer | null;
  language: Language;
  layout: BulkPreview['layout'];
  settings: JSONColumnType<BulkSettings>;
  summary: JSONColumnType<BulkSummary | null, string | undefined>;
  fingerprint: string | null;
  created_at: Date;
  created_by: string;
  committed_at: Date | null;
  committed_by: string | null;
}

interface ImportedOwnersTable {
  id: Generated<string>;
  import_id: string;
  merchant_id: string;
  email: string;
  language: Language;
  status: Generated<'waiting' | 'sent' | 'skipped'>;
  handled_at: Date | null;
}

export interface BulkTables {
  bulk_imports: BulkImportsTable;
  imported_owners: ImportedOwnersTable;
}
