import type { Institution } from '@tajir/contracts';
import { dayInZone, type Day } from '@tajir/domain';
import type { Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { MerchantsTable } from '../../../platform/database/tables/merchant-tables';
import { takeTurn } from '../../../platform/database/take-turn';
import type { Caller } from '../../../platform/http/caller';
import type { Services } from '../../../platform/services';
import { recordAudits, type AuditAction } from '../../audit';
import { getInstitutionById } from '../../identity';

/** One merchant's stock, orders, links, payments and refunds, open for writing. */
export interface Books {
  services: Services;
  trx: Db;
  now: Date;
  /** In the institution's zone. */
  today: Day;
  merchant: Selectable<MerchantsTable>;
  institution: Institution;
  /** Absent for the payer, a gateway or the clock. */
  caller?: Caller;
  /** The caller's name, or null without one. */
  actorName: string | null;
}

/** Opened by a signed-in user. */
export type CallersBooks = Books & { caller: Caller; actorName: string };

async function nameOf(trx: Db, { userId, email }: Caller): Promise<string> {
  const user = await trx
    .selectFrom('users')
    .select(['first_name', 'last_name'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return [user.first_name, user.last_name].filter(Boolean).join(' ') || email;
}

/**
 * Runs `work` in one transaction, in turn with all else that writes this merchant's books, on any
 * server. One lock cannot deadlock, and is held only briefly: never call a gateway inside it.
 */
export function inBooks<Result>(
  services: Services,
  opening: { merchantId: string; caller: Caller },
  work: (books: CallersBooks) => Promise<Result>,
): Promise<Result>;
export function inBooks<Result>(
  services: Services,
  opening: { merchantId: string; caller?: Caller },
  work: (books: Books) => Promise<Result>,
): Promise<Result>;
export function inBooks<Result>(
  services: Services,
  { merchantId, caller }: { merchantId: string; caller?: Caller },
  work: (books: never) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction().execute(async (trx) => {
    await takeTurn(trx, `books ${merchantId}`);

    const merchant = await trx
      .selectFrom('merchants')
      .selectAll()
      .where('id', '=', merchantId)
      .executeTakeFirstOrThrow();
    const institution =
      caller?.institution ?? (await getInstitutionById(trx, merchant.institution_id));
    const now = services.now();
    const books: Books = {
      services,
      trx,
      now,
      today: dayInZone(now, institution.timeZone),
      merchant,
      institution,
      caller,
      actorName: caller ? await nameOf(trx, caller) : null,
    };
    return work(books as never);
  });
}

export function auditEach(
  { trx, caller, institution, merchant, now }: Books,
  action: AuditAction,
  subjects: { subjectId: string; details?: Record<string, unknown> }[],
): Promise<void> {
  const shared = {
    action,
    actor: caller,
    at: now,
    institutionId: institution.id,
    merchantId: merchant.id,
  };
  return recordAudits(
    trx,
    subjects.map((subject) => ({ ...shared, ...subject })),
  );
}

export function auditBooks(
  books: Books,
  action: AuditAction,
  subjectId: string,
  details?: Record<string, unknown>,
): Promise<void> {
  return auditEach(books, action, [{ subjectId, details }]);
}
