import type {
  ApplicationEventType,
  ApplicationStatus,
  DocumentMediaType,
  DraftProfile,
  MerchantSetup,
  Verdict,
} from '@tajir/contracts';
import type { Day, DocumentKind } from '@tajir/domain';
import type { Generated, JSONColumnType } from 'kysely';

export interface ApplicationsTable {
  id: Generated<string>;
  number: Generated<string>;
  institution_id: string;
  applicant_id: string | null;
  created_by: string;
  handed_to: string | null;
  status: ApplicationStatus;
  profile: JSONColumnType<DraftProfile>;
  search_text: string;
  is_without_documents: Generated<boolean>;
  rejection_reason: string | null;
  approved_by: string | null;
  validated_by: string | null;
  merchant_id: string | null;
  setup: JSONColumnType<MerchantSetup | null, string | undefined>;
  created_at: Date;
  applied_at: Date | null;
  due_on: Day | null;
}

interface ApplicationDocumentsTable {
  id: Generated<string>;
  position: Generated<string>;
  application_id: string;
  kind: DocumentKind;
  shareholder_key: string | null;
  issued_on: Day | null;
  file_name: string;
  media_type: DocumentMediaType;
  bytes: number;
  sealed: Uint8Array;
  verdict: Verdict | null;
  verdict_note: string | null;
  uploaded_at: Date;
}

interface ApplicationEventsTable {
  id: Generated<string>;
  application_id: string;
  type: ApplicationEventType;
  actor_email: string;
  document_kind: DocumentKind | null;
  note: string | null;
  created_at: Date;
}

export interface ApplicationTables {
  applications: ApplicationsTable;
  application_documents: ApplicationDocumentsTable;
  application_events: ApplicationEventsTable;
}
