import type {
  BulkFieldType,
  BulkSummary,
  Permission,
  ReportDefinition,
  RowOutcome,
} from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Messages } from '@tajir/locales';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import type { BulkRow } from '../reading/bulk-row';

export type FieldKey = keyof Messages['bulk']['fields'];

export interface Field<Key extends FieldKey = FieldKey> {
  key: Key;
  type: BulkFieldType;
  /** Headers that others give it, the likeliest first. Its own and its export's need no listing. */
  synonyms: readonly string[];
  /** Of a new record. The kind's own check enforces it. */
  isRequired?: true;
  mayHaveDefault?: true;
  choices?: Choices;
  /** Read if a file has it, as an export does, but not offered in the template. */
  isExtra?: true;
}

export interface Choices {
  labelsIn: (messages: Messages) => Record<string, string>;
  synonyms?: Record<string, readonly string[]>;
}

export type Shown = Record<string, string | number | null | undefined>;

export interface Verdict {
  row: number;
  outcome: RowOutcome;
  /** The record as it will be stored, by field. */
  values: Shown;
  before?: Shown;
}

export interface Warning {
  code: keyof Messages['bulk']['warnings'];
  details: Record<string, string | number>;
}

/** What a file's sound rows would do. The others have been told what is wrong with them. */
export interface Plan extends Partial<Omit<BulkSummary, 'rows'>> {
  verdicts: Verdict[];
  warnings?: Warning[];
  store(importId: string): Promise<void>;
}

export interface Importing {
  services: Services;
  caller: Caller;
  /** For payers and owners whose row names none. */
  language: Language;
}

/** One kind of file. The flow from upload to commit is the same for all. */
export interface BulkKind<Key extends FieldKey = FieldKey> {
  permission: Permission;
  maxRows: number;
  fields: readonly Field<Key>[];
  /** Its export, which must import again. */
  report: ReportDefinition;
  needsSecondAdmin?: true;
  /** Importing a file twice does its work twice, so the preview warns of it. */
  warnsOfRepeat?: true;
  /** Checks the rows and hands over the plan, in a transaction that keeps it true. */
  withPlan<Result>(
    importing: Importing,
    rows: BulkRow<Key>[],
    use: (plan: Plan, trx: Db) => Promise<Result>,
  ): Promise<Result>;
}
