import type { LegalDocument } from '@tajir/contracts';
import type { Language } from '@tajir/domain';

interface LegalTextsTable {
  institution_id: string;
  document: LegalDocument;
  language: Language;
  text: string;
  updated_at: Date;
}

export interface LegalTables {
  legal_texts: LegalTextsTable;
}
