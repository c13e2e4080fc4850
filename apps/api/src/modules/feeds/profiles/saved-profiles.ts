import {
  FEED_KINDS,
  ImportProfile,
  PROFILE_NAMES,
  type ProfileToSave,
  type SavedProfile,
} from '@tajir/contracts';
import * as v from 'valibot';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import {
  deleteProfile,
  findProfile,
  listProfiles,
  saveProfile,
  type StoredProfile,
} from '../../../platform/tabular/mapping/profile-store';
import { changesBetween, recordAudit, type AuditEvent } from '../../audit';
import { checkProfile } from './check-profile';

function toSavedProfile({ id, definition, columns, updated_at }: StoredProfile): SavedProfile {
  const profile = v.parse(ImportProfile, definition);
  return { id, profile, headers: columns, updatedAt: updated_at.toISOString() };
}

export async function listSavedProfiles(db: Db, institutionId: string): Promise<SavedProfile[]> {
  return (await listProfiles(db, { institutionId }, FEED_KINDS)).map(toSavedProfile);
}

/** An institution also has profiles for other imports, which are not found here. */
export async function findSavedProfile(
  db: Db,
  institutionId: string,
  key: { id: string } | { name: string },
): Promise<SavedProfile | undefined> {
  const stored = await findProfile(db, { institutionId }, key);
  const isForFeed = stored && FEED_KINDS.some((kind) => kind === stored.kind);
  return isForFeed ? toSavedProfile(stored) : undefined;
}

export async function getSavedProfile(db: Db, institutionId: string, id: string) {
  const saved = await findSavedProfile(db, institutionId, { id });
  if (!saved) throw notFound();
  return saved;
}

/** The log shows a profile as it is downloaded, since its settings have words only on its screen. */
const auditedFields = ({ profile, headers }: SavedProfile) => ({
  profile: JSON.stringify(profile),
  headers,
});

function audit(
  trx: Db,
  caller: Caller,
  event: AuditEvent<'import_profile'>,
  { id, profile }: SavedProfile,
  details?: object,
) {
  return recordAudit(trx, {
    action: `import_profile.${event}`,
    actor: caller,
    institutionId: caller.institution.id,
    subjectId: id,
    details: { name: profile.name, kind: profile.kind, ...details },
  });
}

/** Creates a profile or, with an `id`, replaces that one. */
export function storeSavedProfile(
  services: Services,
  caller: Caller,
  { id, profile, headers }: ProfileToSave & { id?: string },
): Promise<SavedProfile> {
  const institutionId = caller.institution.id;
  const { name, kind } = profile;

  return services.db.transaction().execute(async (trx) => {
    const before = id === undefined ? undefined : await getSavedProfile(trx, institutionId, id);
    checkProfile(profile, headers);
    if (PROFILE_NAMES.some((builtIn) => builtIn === name.toLowerCase())) {
      throw new Refusal('IMPORT_PROFILE_NAME_TAKEN');
    }

    const toSave = { id, kind, name, headers, definition: profile };
    const saved = toSavedProfile(await saveProfile(trx, { institutionId }, toSave, services.now()));
    if (before) {
      const changes = changesBetween(auditedFields(before), auditedFields(saved));
      if (changes) await audit(trx, caller, 'changed', saved, changes);
    } else await audit(trx, caller, 'created', saved, auditedFields(saved));
    return saved;
  });
}

export function deleteSavedProfile({ db }: Services, caller: Caller, id: string): Promise<void> {
  const institutionId = caller.institution.id;
  return db.transaction().execute(async (trx) => {
    const saved = await getSavedProfile(trx, institutionId, id);
    await deleteProfile(trx, { institutionId }, id);
    await audit(trx, caller, 'deleted', saved);
  });
}
