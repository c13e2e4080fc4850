import { sql, type Insertable } from 'kysely';
import type { Db } from '../../platform/database/database';
import { takeTurn } from '../../platform/database/take-turn';
import { inChunks } from '../../platform/database/in-chunks';
import type { Tables } from '../../platform/database/tables';
import type { Job } from '../../platform/jobs/job';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { recordAudit } from '../audit';
import { getInstitutionById, inviteUser } from '../identity';
import { EVERY_MINUTE } from '../payments';

const MINUTE_MS = 60_000;

/** Those of the addresses that have an account, or have been promised a merchant. */
export async function emailsInUse(db: Db, emails: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ email: string }>`
    SELECT email FROM (
      SELECT email FROM users WHERE removed_at IS NULL
      UNION SELECT email FROM invitations WHERE role = 'owner' AND accepted_at IS NULL
      UNION SELECT email FROM imported_owners WHERE status = 'waiting'
    ) used WHERE email = ANY (${emails})`.execute(db);
  return new Set(rows.map(({ email }) => email));
}

export async function queueOwners(
  { jobs }: Services,
  trx: Db,
  owners: Insertable<Tables['imported_owners']>[],
): Promise<void> {
  await inChunks(owners, (chunk) => trx.insertInto('imported_owners').values(chunk).execute());
  await jobs.enqueue(trx, inviteOwnersJob, {});
}

/** A merchant may have been blocked, or given an owner by hand, while this one waited. */
const IS_STILL_WANTED = sql<boolean>`merchants.blocked_at IS NULL
  AND NOT EXISTS (
    SELECT FROM users WHERE merchant_id = merchants.id AND role = 'owner' AND removed_at IS NULL
  )
  AND NOT EXISTS (SELECT FROM invitations WHERE merchant_id = merchants.id AND role = 'owner')`;

/** As many as this minute still has room for, the longest waiting first. */
async function dueOwners({ config, now }: Services, trx: Db) {
  const minute = new Date(Math.floor(now().getTime() / MINUTE_MS) * MINUTE_MS);
  const { handled } = await trx
    .selectFrom('imported_owners')
    .select(({ fn }) => fn.countAll<string>().as('handled'))
    .where('handled_at', '>=', minute)
    .executeTakeFirstOrThrow();

  return trx
    .selectFrom('imported_owners as owner')
    .innerJoin('merchants', 'merchants.id', 'owner.merchant_id')
    .innerJoin('bulk_imports', 'bulk_imports.id', 'owner.import_id')
    .selectAll('owner')
    .select(['merchants.name', 'merchants.institution_id', 'bulk_imports.created_by'])
    .select(IS_STILL_WANTED.as('isWanted'))
    .where('owner.handled_at', 'is', null)
    .orderBy('owner.id')
    .limit(Math.max(0, config.invitationsPerMinute - Number(handled)))
    .execute();
}

type DueOwner = Awaited<ReturnType<typeof dueOwners>>[number];

async function invite(services: Services, trx: Db, owner: DueOwner) {
  const { email, language, name, merchant_id: merchantId, institution_id: institutionId } = owner;
  if (!owner.isWanted) return 'skipped';
  try {
    await inviteUser(services, trx, {
      institution: await getInstitutionById(trx, institutionId),
      merchant: { id: merchantId, name },
      email,
      role: 'owner',
      language,
      invitedBy: owner.created_by,
    });
  } catch (error) {
    // The address has got an account since the import.
    if (error instanceof Refusal) return 'skipped';
    throw error;
  }
  await recordAudit(trx, {
    action: 'merchant.owner_invited',
    institutionId,
    merchantId,
    subjectId: merchantId,
    details: { email, importId: owner.import_id },
  });
  return 'sent';
}

/** Thousands of emails at once would get the bank's mail server marked as a sender of spam. */
export const inviteOwnersJob: Job<object> = {
  name: 'invite-imported-owners',
  ...EVERY_MINUTE,
  run: (services) =>
    services.db.transaction().execute(async (trx) => {
      // The rate holds across servers.
      await takeTurn(trx, 'imported owners');
      for (const owner of await dueOwners(services, trx)) {
        await trx
          .updateTable('imported_owners')
          .set({ status: await invite(services, trx, owner), handled_at: services.now() })
          .where('id', '=', owner.id)
          .execute();
      }
    }),
};
