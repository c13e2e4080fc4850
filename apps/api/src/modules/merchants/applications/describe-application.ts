import {
  MANAGER_ROLES,
  type ApplicationDocument,
  type ApplicationEvent,
  type ApplicationReview,
  type MerchantApplication,
} from '@tajir/contracts';
import { daysBetween, type Day } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import {
  awaitsOwner,
  documentsOf,
  HANDLER,
  isApplicant,
  isEditable,
  todayFor,
  WAITING_STATUSES,
  type ApplicationRow,
  type DocumentRow,
} from './application-rows';
import { findMerchantByCode } from './check-setup';
import type { LockedApplication } from './locked-application';

export function toDocument(row: DocumentRow): ApplicationDocument {
  return { ...row, uploadedAt: row.uploadedAt.toISOString() };
}

export function factsOf(row: ApplicationRow, today: Day) {
  const isWaiting = WAITING_STATUSES.includes(row.status);
  return {
    ...row.profile,
    id: row.id,
    number: row.number,
    status: row.status,
    isStaffEntry: row.applicant_id === null,
    createdAt: row.created_at.toISOString(),
    appliedAt: row.applied_at?.toISOString() ?? null,
    dueOn: row.due_on,
    daysLeft: isWaiting && row.due_on ? daysBetween(today, row.due_on) : null,
  };
}

export async function describeApplication({ services, caller, trx, row }: LockedApplication) {
  const hidesVerdicts = isApplicant(caller) && WAITING_STATUSES.includes(row.status);
  const documents = (await documentsOf(trx, row.id)).map((document) =>
    toDocument(hidesVerdicts ? { ...document, verdict: null, verdictNote: null } : document),
  );

  return {
    ...factsOf(row, todayFor(services, caller)),
    approved: row.approved_by !== null,
    validated: row.status === 'VALIDATED',
    documents,
    isWithoutDocuments: row.is_without_documents,
    isEditable: isEditable(row, caller),
    reasonOfRejection: row.rejection_reason,
  } satisfies MerchantApplication;
}

async function historyOf(db: Db, applicationId: string): Promise<ApplicationEvent[]> {
  const events = await db
    .selectFrom('application_events')
    .select([
      'id',
      'type',
      'created_at',
      'actor_email as by',
      'document_kind as documentKind',
      'note',
    ])
    .where('application_id', '=', applicationId)
    .orderBy('id')
    .execute();
  return events.map((event) => ({ ...event, at: event.created_at.toISOString() }));
}

function peopleOf(db: Db, applicationId: string) {
  return db
    .selectFrom('applications')
    .innerJoin('institutions', 'institutions.id', 'applications.institution_id')
    .innerJoin('users as creator', 'creator.id', 'applications.created_by')
    .leftJoin('users as handler', (join) =>
      join
        .on('handler.id', '=', HANDLER)
        .on('handler.role', 'in', MANAGER_ROLES)
        .on('handler.removed_at', 'is', null),
    )
    .leftJoin('users as approver', 'approver.id', 'applications.approved_by')
    .leftJoin('users as validator', 'validator.id', 'applications.validated_by')
    .leftJoin('users as manager', (join) =>
      join.on('manager.id', '=', sql<string>`nullif(setup ->> 'relationManagerId', '')::uuid`),
    )
    .select([
      'creator.email as createdBy',
      'handler.id as relationManagerId',
      'approver.email as approvedBy',
      'validator.email as validatedBy',
      'manager.email as relationManager',
      'institutions.needs_second_admin as needsSecondAdmin',
    ])
    .where('applications.id', '=', applicationId)
    .executeTakeFirstOrThrow();
}

export async function describeReview(locked: LockedApplication): Promise<ApplicationReview> {
  const { caller, trx, row } = locked;
  const { needsSecondAdmin, ...people } = await peopleOf(trx, row.id);

  return {
    ...(await describeApplication(locked)),
    ...people,
    needsAnotherAdmin: needsSecondAdmin && row.approved_by === caller.userId,
    claimedMerchant: (await findMerchantByCode(trx, caller, row.profile.merchantId)) ?? null,
    setup: row.setup,
    awaitsOwner: await awaitsOwner(trx, row),
    history: await historyOf(trx, row.id),
  };
}
