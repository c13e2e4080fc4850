import type {
  EndpointRequest,
  FeedContents,
  FeedImport,
  importEndpoints,
  Page,
} from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { sql } from 'kysely';
import { matchesFilter, matchesSearch } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { isUuid } from '../../platform/database/ids';
import { keysetPage, mapPage } from '../../platform/database/keyset';
import { notFound } from '../../platform/refusal';
import { describeProblem } from '../../platform/tabular/reader/describe-problem';
import { questionsOf } from '../../platform/tabular/reader/questions';
import { OPEN_STATUSES, type ImportRow } from './import-lifecycle';
import { NO_CHANGES } from './staging/assessment';

const NO_CONTENTS: FeedContents = {
  totals: [],
  adjustments: [],
  payouts: [],
  span: null,
  ignoredColumns: [],
};

/** Whose imports are wanted, and the language of their problems. */
interface Viewer {
  institutionId: string;
  language: Language;
}

function importsOf(db: Db, { institutionId }: Viewer) {
  return db
    .selectFrom('imports')
    .leftJoin('users as creator', 'creator.id', 'imports.created_by')
    .leftJoin('users as decider', 'decider.id', 'imports.decided_by')
    .selectAll('imports')
    .select(['creator.email as createdBy', 'decider.email as decidedBy'])
    .where('imports.institution_id', '=', institutionId);
}

function toFeedImport(
  row: ImportRow & Pick<FeedImport, 'createdBy' | 'decidedBy'>,
  language: Language,
): FeedImport {
  return {
    id: row.id,
    kind: row.kind,
    fileName: row.file_name,
    profile: row.profile,
    isRecognised: row.is_recognised,
    merchantId: row.merchant_code,
    status: row.status,
    progress: row.progress,
    ...NO_CONTENTS,
    ...row.contents,
    ...NO_CHANGES,
    ...row.changes,
    replaces: row.replaces,
    reversal: row.reversal,
    answers: row.answers,
    reading: row.reading,
    questions: questionsOf(row.problems),
    canReread: row.has_upload && (row.status === 'READY' || row.status === 'FAILED'),
    problems: row.problems.map((problem) => describeProblem(problem, language)),
    problemCount: row.problem_count,
    createdAt: row.created_at.toISOString(),
    createdBy: row.createdBy,
    previewedAt: row.status === 'READY' ? row.status_since.toISOString() : null,
    endedAt: OPEN_STATUSES.includes(row.status) ? null : row.status_since.toISOString(),
    decidedBy: row.decidedBy,
  };
}

export async function getImport(db: Db, viewer: Viewer, id: string): Promise<FeedImport> {
  const row =
    isUuid(id) && (await importsOf(db, viewer).where('imports.id', '=', id).executeTakeFirst());
  if (!row) throw notFound();
  return toFeedImport(row, viewer.language);
}

export async function listImports(
  db: Db,
  viewer: Viewer,
  request: EndpointRequest<typeof importEndpoints.listImports>['query'],
): Promise<Page<FeedImport>> {
  const query = importsOf(db, viewer)
    .where(matchesSearch('imports.search_text', request.search))
    .where(matchesFilter(sql.ref('imports.kind'), request.filters?.kind))
    .where(matchesFilter(sql.ref('imports.status'), request.filters?.status));
  const order = {
    sort: request.sort,
    value: sql.ref('imports.created_at'),
    id: sql.ref('imports.id'),
  };
  const page = await keysetPage(query, order, request);
  return mapPage(page, (row) => toFeedImport(row, viewer.language));
}
