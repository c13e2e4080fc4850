import type { RequestDetail } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import { auditBooks, type Books } from '../../payments';
import type { RequestRow } from './request-rows';

type Claim = NonNullable<RequestDetail['claim']>;

/** Families are one level deep: only a merchant that stands alone can join, and only a MAIN. */
const findClaimed = (db: Db, request: RequestRow) =>
  db
    .selectFrom('merchants as claimed')
    .selectAll('claimed')
    .select([
      sql<boolean>`claimed.parent_id IS NOT NULL OR EXISTS (
        SELECT FROM merchants
        WHERE parent_id = claimed.id OR (id = ${request.merchant_id} AND parent_id IS NOT NULL)
      )`.as('is_in_family'),
      sql<string | null>`(
        SELECT min(email) FROM users
        WHERE merchant_id = claimed.id AND role = 'owner' AND removed_at IS NULL
      )`.as('owner_email'),
    ])
    .where('institution_id', '=', request.institution_id)
    .where('code', '=', request.claimed_merchant_code)
    .executeTakeFirst();

function obstacleTo(claimed: Awaited<ReturnType<typeof findClaimed>>): Claim['obstacle'] {
  if (!claimed) return 'unknown';
  if (claimed.blocked_at) return 'blocked';
  return claimed.is_in_family ? 'inFamily' : null;
}

export async function readClaim(db: Db, request: RequestRow): Promise<Claim> {
  const claimed = await findClaimed(db, request);
  return {
    businessName: claimed?.name ?? null,
    ownerEmail: claimed?.owner_email ?? null,
    obstacle: obstacleTo(claimed),
  };
}

/** Makes the claimed merchant a SUB of the one that asked. */
export async function joinFamily(books: Books, request: RequestRow): Promise<void> {
  const { trx, merchant: main, institution, now } = books;
  // As in validating an application. Two merchants that claim each other take turns here.
  await trx
    .selectFrom('institutions')
    .select('id')
    .where('id', '=', institution.id)
    .forNoKeyUpdate()
    .execute();

  const claimed = await findClaimed(trx, request);
  if (!claimed || obstacleTo(claimed)) throw new Refusal('MERCHANT_CANNOT_JOIN');

  // One that only a feed has named has no setup, so it starts from its MAIN's.
  const setup = !claimed.validated_at && {
    validated_at: now,
    business_type: main.business_type,
    group_code: claimed.group_code ?? main.group_code,
    eligible_currencies: main.eligible_currencies,
    is_pos_enabled: main.is_pos_enabled,
  };
  await trx
    .updateTable('merchants')
    .set({ parent_id: main.id, ...setup })
    .where('id', '=', claimed.id)
    .execute();
  await auditBooks({ ...books, merchant: claimed }, 'merchant.joined_family', claimed.id, {
    before: { mainMerchantId: null },
    after: { mainMerchantId: main.code },
  });
}
