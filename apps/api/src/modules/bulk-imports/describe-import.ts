import {
  type RowOutcome,
  type BulkField,
  type BulkImportDetail,
  type BulkPreview,
} from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { fileColumns } from '../../platform/tabular/mapping/file-columns';
import { describeProblem } from '../../platform/tabular/reader/describe-problem';
import { questionsOf } from '../../platform/tabular/reader/questions';
import { translatorFor } from '../../platform/translate';
import { assessImport, type Asking, type Assessment } from './assess-import';
import type { BulkKind, Shown, Verdict } from './kinds/bulk-kind';
import { kindFor } from './kinds/kinds';
import { describeField, inWords } from './reading/field-words';
import { findImport, isOpen, toBulkImport, type StoredImport } from './stored-imports';

const PREVIEWED_ROWS = 50;
/** What overwrites a record deserves the first look. */
const PREVIEW_ORDER: RowOutcome[] = ['changed', 'new', 'unchanged'];

export function valuesInWords(fields: BulkField[], shown: Shown = {}) {
  const worded = fields
    .filter(({ key }) => key in shown)
    .map((field) => [field.key, inWords(field, String(shown[field.key] ?? '')) || null] as const);
  return Object.fromEntries(worded);
}

function previewOf(kind: BulkKind, assessment: Assessment, language: Language): BulkPreview {
  const { table, reading, plan, problems, warnings } = assessment;
  const t = translatorFor(language);
  const fields = kind.fields.map((field) => describeField(field, language));
  const rank = ({ outcome }: Verdict) => PREVIEW_ORDER.indexOf(outcome);
  const verdicts = (plan?.verdicts ?? []).toSorted((a, b) => rank(a) - rank(b) || a.row - b.row);
  const questions = questionsOf(problems.first());
  const unasked = problems.first().filter(({ question }) => !question);

  return {
    ...assessment,
    fields,
    fileColumns: table
      ? fileColumns(
          table.headers,
          table.sample.map(({ cells }) => cells),
        )
      : [],
    report: reading?.report ?? null,
    questions,
    rows: verdicts.slice(0, PREVIEWED_ROWS).map(({ row, outcome, values, before }) => ({
      row,
      outcome,
      values: valuesInWords(fields, values),
      before: valuesInWords(fields, before),
    })),
    problems: unasked.map((problem) => describeProblem(problem, language)),
    problemCount: problems.count - questions.length,
    maySkipProblemRows: plan !== undefined,
    warnings: warnings.map(({ code, details }) => ({
      code,
      text: t(`bulk.warnings.${code}`, { replace: details }),
    })),
  };
}

/** The institution's rule for applications holds here too: by default, two different admins. */
export async function needsAnotherAdmin({ services, caller }: Asking, stored: StoredImport) {
  if (!kindFor(caller, stored.kind).needsSecondAdmin) return false;
  const { needs_second_admin } = await services.db
    .selectFrom('institutions')
    .select('needs_second_admin')
    .where('id', '=', caller.institution.id)
    .executeTakeFirstOrThrow();
  return needs_second_admin && stored.created_by === caller.userId;
}

export async function describeImport(asking: Asking, id: string): Promise<BulkImportDetail> {
  const { services, caller, language } = asking;
  const stored = await findImport(services.db, caller, id);
  const kind = kindFor(caller, stored.kind);
  return {
    ...toBulkImport(stored),
    needsAnotherAdmin: isOpen(stored) && (await needsAnotherAdmin(asking, stored)),
    invitationsPerMinute: services.config.invitationsPerMinute,
    preview: isOpen(stored) ? previewOf(kind, await assessImport(asking, stored), language) : null,
  };
}
