import type { BusinessType, MerchantSetup } from '@tajir/contracts';
import { sql } from 'kysely';
import { isOneOf } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { inChunks } from '../../platform/database/in-chunks';
import type { Caller } from '../../platform/http/caller';
import { recordAudits } from '../audit';
import { anchorMerchants } from './anchor-merchants';
import { IS_TAKEN } from './applications/check-setup';
import { setupColumns, storeOutlets } from './applications/store-setup';
import { visibleMerchants, visibleOutlets } from './visibility';

/** A merchant that the bank already serves, checked and ready to be stored as validated. */
export interface ImportedMerchant {
  setup: MerchantSetup;
  businessName: string;
  businessType?: BusinessType;
  businessEmail?: string;
  businessPhoneNumber?: string;
}

/** All that a file of merchants could clash with, or attach to. */
export async function readDirectory(db: Db, caller: Caller) {
  const merchants = await visibleMerchants(db, caller)
    .select(['code', 'name', IS_TAKEN.as('isTaken')])
    .select(sql<boolean>`validated_at IS NOT NULL AND parent_id IS NULL`.as('isMain'))
    .execute();
  const outlets = await visibleOutlets(db, caller)
    .select(['outlets.code', 'outlets.name', 'merchants.code as merchantCode'])
    .execute();
  const managers = await db
    .selectFrom('users')
    .select(['id', 'email', sql<string>`concat_ws(' ', first_name, last_name)`.as('name')])
    .where('institution_id', '=', caller.institution.id)
    .where('role', 'in', ['relationship_manager', 'representative'])
    .where('removed_at', 'is', null)
    .execute();
  return { merchants, outlets, managers };
}

const columnsOf = (merchant: ImportedMerchant, now: Date) => ({
  ...setupColumns(merchant.setup, merchant.businessName, now),
  business_type: merchant.businessType,
  business_email: merchant.businessEmail,
  business_phone: merchant.businessPhoneNumber,
});

/** Creates the merchants, or completes those that a feed made. Gives their IDs by their codes. */
async function storeMerchants(trx: Db, institutionId: string, all: ImportedMerchant[], now: Date) {
  const ids = new Map<string, string>();

  async function store(chunk: ImportedMerchant[]) {
    const mainCodes = chunk.flatMap(({ setup }) => setup.mainMerchantId ?? []);
    const mains = await trx
      .selectFrom('merchants')
      .select(['id', 'code'])
      .where('institution_id', '=', institutionId)
      .where(isOneOf(sql.ref('code'), mainCodes))
      .execute();
    const rows = chunk.map((merchant) => ({
      ...columnsOf(merchant, now),
      parent_id: mains.find(({ code }) => code === merchant.setup.mainMerchantId)?.id ?? null,
      institution_id: institutionId,
      code: merchant.setup.merchantId,
    }));
    const completed = Object.keys(rows[0] ?? {}).map((name) => {
      const [given, stored] = [sql.ref(`excluded.${name}`), sql.ref(`merchants.${name}`)];
      return [name, sql`coalesce(${given}, ${stored})`] as const;
    });
    const stored = await trx
      .insertInto('merchants')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['institution_id', 'code']).doUpdateSet(Object.fromEntries(completed)),
      )
      .returning(['id', 'code'])
      .execute();
    await anchorMerchants(trx, stored);
    for (const { id, code } of stored) ids.set(code, id);
  }

  // A SUB merchant may come before its MAIN in the file.
  for (const type of ['MAIN', 'SUB']) {
    await inChunks(
      all.filter(({ setup }) => setup.merchantType === type),
      store,
    );
  }
  return ids;
}

/** Stores validated merchants with their outlets and managers. Gives each with its internal ID. */
export async function importMerchants<Merchant extends ImportedMerchant>(
  trx: Db,
  { caller, importId, now }: { caller: Caller; importId: string; now: Date },
  merchants: Merchant[],
) {
  const institutionId = caller.institution.id;
  const ids = await storeMerchants(trx, institutionId, merchants, now);
  const stored = merchants.map((each) => ({ ...each, id: ids.get(each.setup.merchantId) ?? '' }));

  await storeOutlets(trx, institutionId, stored);
  const assignments = stored.flatMap(({ id, setup: { relationManagerId } }) =>
    relationManagerId ? [{ user_id: relationManagerId, merchant_id: id }] : [],
  );
  await inChunks(assignments, (chunk) =>
    trx
      .insertInto('merchant_assignments')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  await recordAudits(
    trx,
    stored.map(({ id, businessName }) => ({
      action: 'merchant.imported',
      actor: caller,
      institutionId,
      merchantId: id,
      subjectId: id,
      details: { name: businessName, importId },
    })),
  );
  return stored;
}
