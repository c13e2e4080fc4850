import { sql, type Selectable } from 'kysely';
import type { Db } from '../../database/database';
import { isUniqueViolation } from '../../database/database-errors';
import { isUuid } from '../../database/ids';
import type { ImportProfilesTable } from '../../database/tables/import-tables';
import { notFound, Refusal } from '../../refusal';
import { headerSignature } from './file-columns';

/** An owner's profiles are listed, and tried on a file, all at once. */
const MAX_PROFILES = 100;

/** A merchant or, without one, the institution. */
export interface ProfileOwner {
  institutionId: string;
  merchantId?: string | undefined;
}

export type StoredProfile = Selectable<ImportProfilesTable>;

export interface ProfileToSave {
  /** Of the profile that it replaces. */
  id?: string | undefined;
  kind: string;
  name: string;
  headers: readonly string[];
  /** Its kind's own JSON. It carries a `version`, so that its meaning can change later. */
  definition: { version: number };
}

type ProfileKey = { id: string } | { name: string } | { kind: string; signature: string };

/** The one saved last comes first, and so wins among those that fit the same file. */
function profilesOf(db: Db, { institutionId, merchantId }: ProfileOwner) {
  return db
    .selectFrom('import_profiles')
    .selectAll()
    .where('institution_id', '=', institutionId)
    .where('merchant_id', merchantId === undefined ? 'is' : '=', merchantId ?? null)
    .orderBy('updated_at', 'desc')
    .orderBy('name');
}

export function listProfiles(db: Db, owner: ProfileOwner, kinds?: readonly string[]) {
  const profiles = profilesOf(db, owner);
  return (kinds ? profiles.where('kind', 'in', kinds) : profiles).execute();
}

export async function findProfile(
  db: Db,
  owner: ProfileOwner,
  key: ProfileKey,
): Promise<StoredProfile | undefined> {
  const profiles = profilesOf(db, owner);
  if ('id' in key) {
    return isUuid(key.id) ? profiles.where('id', '=', key.id).executeTakeFirst() : undefined;
  }
  if ('name' in key) {
    return profiles.where(sql`lower(name)`, '=', sql`lower(${key.name})`).executeTakeFirst();
  }
  return profiles
    .where('kind', '=', key.kind)
    .where('signature', '=', key.signature)
    .executeTakeFirst();
}

async function existingProfile(db: Db, owner: ProfileOwner, id: string): Promise<StoredProfile> {
  const profile = await findProfile(db, owner, { id });
  if (!profile) throw notFound();
  return profile;
}

export async function saveProfile(
  db: Db,
  owner: ProfileOwner,
  { id, kind, name, headers, definition }: ProfileToSave,
  now: Date,
): Promise<StoredProfile> {
  if (id !== undefined) await existingProfile(db, owner, id);
  else if ((await listProfiles(db, owner)).length >= MAX_PROFILES) {
    throw new Refusal('IMPORT_PROFILES_FULL', { values: { limit: MAX_PROFILES } });
  }

  const values = {
    institution_id: owner.institutionId,
    merchant_id: owner.merchantId ?? null,
    kind,
    name,
    columns: JSON.stringify(headers),
    signature: headerSignature(headers),
    definition: JSON.stringify(definition),
    updated_at: now,
  };
  const write =
    id === undefined
      ? db.insertInto('import_profiles').values(values).returningAll()
      : db.updateTable('import_profiles').set(values).where('id', '=', id).returningAll();
  try {
    return await write.executeTakeFirstOrThrow(notFound);
  } catch (error) {
    throw isUniqueViolation(error) ? new Refusal('IMPORT_PROFILE_NAME_TAKEN') : error;
  }
}

/** Gives the profile as it was. */
export async function deleteProfile(db: Db, owner: ProfileOwner, id: string) {
  const profile = await existingProfile(db, owner, id);
  await db.deleteFrom('import_profiles').where('id', '=', id).execute();
  return profile;
}
