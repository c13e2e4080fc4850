import type {
  FeedChanges,
  FeedContents,
  FeedKind,
  ImportReplacement,
  ImportReversal,
  ImportStatus,
  ReadingAnswers,
  ReadingReport,
} from '@tajir/contracts';
import type { ColumnType, Generated } from 'kysely';
import type { Problem } from '../../tabular/reader/problems';

/** Written as JSON text, and optional in an insert. */
type Json<Value> = ColumnType<Value, string | undefined, string | null>;

export interface ImportsTable {
  id: string;
  institution_id: string;
  kind: FeedKind | null;
  file_name: string;
  search_text: string;
  upload_bytes: string | null;
  has_upload: Generated<boolean>;
  profile: string;
  is_recognised: Generated<boolean>;
  answers: Json<ReadingAnswers>;
  reading: Json<ReadingReport | null>;
  merchant_code: string | null;
  status: ImportStatus;
  progress: Generated<number>;
  staging_table: string | null;
  staged_rows: Generated<number>;
  contents: Json<FeedContents | null>;
  changes: Json<FeedChanges | null>;
  replaces: Json<ImportReplacement | null>;
  reversal: Json<ImportReversal | null>;
  problems: Json<Problem[]>;
  problem_count: Generated<number>;
  created_by: string | null;
  decided_by: string | null;
  created_at: Date;
  status_since: Date;
  touched_at: Date;
}

interface UploadChunksTable {
  import_id: string;
  position: number;
  sealed: Uint8Array;
  created_at: Date;
}

interface ImportProblemsTable {
  import_id: string;
  problems: Json<Problem[]>;
}

export interface ImportProfilesTable {
  id: Generated<string>;
  institution_id: string;
  merchant_id: string | null;
  kind: string;
  name: string;
  signature: string;
  columns: Json<string[]>;
  definition: Json<unknown>;
  updated_at: Date;
}

export interface ImportTables {
  import_problems: ImportProblemsTable;
  import_profiles: ImportProfilesTable;
  imports: ImportsTable;
  upload_chunks: UploadChunksTable;
}
