import { MERCHANT_ROLES, type AuditCriteria, type AuditEntry } from '@tajir/contracts';
import { foldForSearch, type Language } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { sql, type InferResult } from 'kysely';
import {
  allOf,
  anyOf,
  isOnDays,
  isOneOf,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { idsOf, isSerialId } from '../../../platform/database/ids';
import { listingOf, type Listing } from '../../../platform/database/listing';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { requestedScope, type DataScope } from '../../merchants';
import type { Call } from '../serving/served-report';
import { auditWords, type AuditWords } from './audit-words';
import { spellDetails } from './spell-details';

export interface AuditReader {
  caller: Caller;
  scope: DataScope;
  language: Language;
}

/** It lists no merchants, since it also holds the entries that are about none. */
const WHOLE_INSTITUTION: DataScope = { merchants: [], outlets: null, isAllMerchants: true };

export async function auditReaderOf(
  { services, caller, language }: Call & { language: Language },
  { merchantId }: { merchantId?: string },
): Promise<AuditReader> {
  const isAboutMerchant = Boolean(merchantId ?? caller.merchantId);
  const scope = isAboutMerchant
    ? await requestedScope(services.db, caller, { merchantId })
    : WHOLE_INSTITUTION;
  return { caller, scope, language };
}

function isVisibleTo({ caller, scope }: AuditReader): Condition {
  if (scope.isAllMerchants) {
    const isInstitutions = sql<boolean>`audit_log.institution_id = ${caller.institution.id}`;
    // What happens to a super admin's own account belongs to no institution.
    return caller.role === 'super_admin'
      ? anyOf([isInstitutions, sql`audit_log.institution_id IS NULL`])
      : isInstitutions;
  }

  const isMerchants = isOneOf(sql.ref('audit_log.merchant_id'), idsOf(scope.merchants));
  // What staff did stays in the back office, with their names, addresses and notes.
  const isTeams = isOneOf(sql.ref('actor.role'), MERCHANT_ROLES);
  return caller.merchantId ? allOf([isMerchants, isTeams]) : isMerchants;
}

const SUBJECT_USER_ID = sql<string>`CASE WHEN audit_log.subject_id ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
  THEN audit_log.subject_id::uuid END`;

const entryRows = (db: Db, reader: AuditReader) =>
  db
    .selectFrom('audit_log')
    .leftJoin('users as actor', 'actor.id', 'audit_log.actor_id')
    .leftJoin('users as subject', (join) => join.on('subject.id', '=', SUBJECT_USER_ID))
    .leftJoin('merchants', 'merchants.id', 'audit_log.merchant_id')
    .selectAll('audit_log')
    .select([
      sql<string | null>`actor.first_name || ' ' || actor.last_name`.as('actor_name'),
      'subject.email as subject_email',
      'merchants.code as merchant_code',
      'merchants.name as merchant_name',
    ])
    .where(isVisibleTo(reader));

function toEntry(
  row: InferResult<ReturnType<typeof entryRows>>[number],
  words: AuditWords,
): AuditEntry {
  const spelt = spellDetails(row.details, words);
  return {
    ...spelt,
    id: row.id,
    occurredAt: row.occurred_at.toISOString(),
    action: row.action,
    actorName: row.actor_name ?? words.texts.system,
    actorEmail: row.actor_email,
    subject: spelt.subject ?? row.subject_email,
    subjectId: row.subject_id,
    merchantId: row.merchant_code,
    merchantName: row.merchant_name,
    ipAddress: row.ip_address,
    requestId: row.request_id,
    details: row.details,
  };
}

const ACTOR_TEXT = sql`concat_ws(' ', audit_log.actor_email, actor.search_text)`;

const ENTRY_TEXT = sql`concat_ws(' ', ${ACTOR_TEXT}, subject.search_text, merchants.search_text,
  audit_log.search_text, audit_log.action, audit_log.ip_address, audit_log.request_id)`;

/** Each word may be the entry's own, or one of those that its action is shown with. */
function matchesEntry(typed: string | undefined, language: Language): Condition {
  const actions = Object.entries(resources[language].reports.auditLog.choices.action);
  const actionsWith = (word: string) =>
    actions.filter(([, text]) => foldForSearch(text).includes(word)).map(([action]) => action);

  const words = foldForSearch(typed ?? '')
    .split(' ')
    .filter(Boolean);
  return allOf(
    words.map((word) =>
      anyOf([
        matchesSearch(ENTRY_TEXT, word),
        isOneOf(sql.ref('audit_log.action'), actionsWith(word)),
      ]),
    ),
  );
}

export function auditListing(reader: AuditReader, criteria: AuditCriteria): Listing<AuditEntry> {
  const { search, filters = {}, sort } = criteria;
  const words = auditWords(reader.language);
  const isWanted = allOf([
    isOnDays('audit_log.occurred_at', criteria, reader.caller.institution.timeZone),
    matchesFilter(sql.ref('audit_log.action'), filters.action),
    matchesSearch(ACTOR_TEXT, filters.actorName?.eq),
    matchesSearch('merchants.search_text', filters.merchantName?.eq),
    matchesEntry(search, reader.language),
  ]);

  return listingOf({
    rows: (db) => entryRows(db, reader).where(isWanted),
    order: { sort, value: sql.ref('audit_log.occurred_at'), id: sql.ref('audit_log.id') },
    toRecord: (row) => toEntry(row, words),
  });
}

export async function findAuditEntry(db: Db, reader: AuditReader, id: string): Promise<AuditEntry> {
  if (!isSerialId(id)) throw notFound();
  const row = entryRows(db, reader).where('audit_log.id', '=', id);
  return toEntry(await row.executeTakeFirstOrThrow(notFound), auditWords(reader.language));
}
