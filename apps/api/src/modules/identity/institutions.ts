import type { Institution } from '@tajir/contracts';
import { sql, type Insertable, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/database';
import { keysetPage, mapPage, type PageRequest } from '../../platform/database/keyset';
import type { InstitutionsTable } from '../../platform/database/tables/merchant-tables';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';

export function toInstitution(row: Selectable<InstitutionsTable>): Institution {
  return {
    id: row.id,
    code: row.code,
    env: row.env,
    name: row.name,
    timeZone: row.time_zone,
    weekend: row.weekend,
    defaultCurrency: row.default_currency,
    phonePrefix: row.phone_prefix,
    supportPhone: row.support_phone,
    logoUrl: row.logo_url,
    colour: row.colour,
  };
}

const institutions = (db: Db) => db.selectFrom('institutions').selectAll();

export async function listInstitutions(db: Db, request: PageRequest) {
  const order = { sort: 'code', value: sql.ref('code'), id: sql.ref('id') };
  return mapPage(await keysetPage(institutions(db), order, request), toInstitution);
}

export async function findInstitution(db: Db, code: string): Promise<Institution | undefined> {
  const row = await institutions(db).where('code', '=', code).executeTakeFirst();
  return row && toInstitution(row);
}

export async function getInstitutionById(db: Db, id: string): Promise<Institution> {
  return toInstitution(await institutions(db).where('id', '=', id).executeTakeFirstOrThrow());
}

const lastRead = new WeakMap<Db, Map<string, { version: string; institution: Institution }>>();

/** For every signed-in call. The row holds the logo, so it is fetched only once it has changed. */
export async function getCurrentInstitution({ db }: Services, id: string): Promise<Institution> {
  const { version } = await db
    .selectFrom('institutions')
    .select(sql<string>`xmin::text`.as('version'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const known = lastRead.get(db)?.get(id);
  if (known?.version === version) return known.institution;

  const institution = await getInstitutionById(db, id);
  lastRead.set(db, new Map(lastRead.get(db)).set(id, { version, institution }));
  return institution;
}

/** Whose branding shows before sign-in: the one named, or else the only one that there is. */
export async function findHostInstitution(db: Db, code?: string) {
  if (code) return findInstitution(db, code);
  const [only, another] = await institutions(db).limit(2).execute();
  return only && !another ? toInstitution(only) : undefined;
}

/** Returns nothing if the code or the env is taken. */
export async function createInstitution(
  db: Db,
  values: Insertable<InstitutionsTable>,
): Promise<Institution | undefined> {
  const row = await db
    .insertInto('institutions')
    .values(values)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  return row && toInstitution(row);
}

/** For callers who name none: the one that this server is set to, or else the oldest. */
export async function getDefaultInstitution(
  { db, config }: Services,
  fiCode?: string | null,
): Promise<Institution> {
  const code = fiCode ?? config.fiCode;
  const query = code ? institutions(db).where('code', '=', code) : institutions(db).orderBy('id');
  return toInstitution(await query.limit(1).executeTakeFirstOrThrow(notFound));
}

/** Whose name a user's messages bear. A super admin has no institution, and gets the oldest. */
export async function institutionOf(db: Db, user: { institution_id: string | null }) {
  if (user.institution_id) return getInstitutionById(db, user.institution_id);
  return toInstitution(await institutions(db).orderBy('id').limit(1).executeTakeFirstOrThrow());
}
