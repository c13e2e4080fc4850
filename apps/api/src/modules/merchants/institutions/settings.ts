import type { InstitutionChange, InstitutionSettings } from '@tajir/contracts';
import { isPhonePrefix, isTimeZone, normalizeSupportPhone } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import { changesBetween, recordAudit } from '../../audit';
import { toInstitution } from '../../identity';

/** A file that awaits its commit counts too, since its times have been read in the zone. */
const HAS_IMPORTED = sql<boolean>`EXISTS (
  SELECT FROM imports
  WHERE institution_id = institutions.id AND status NOT IN ('FAILED', 'DISCARDED')
)`;

export async function getSettings(db: Db, caller: Caller): Promise<InstitutionSettings> {
  const row = await db
    .selectFrom('institutions')
    .selectAll()
    .select(HAS_IMPORTED.as('has_imported'))
    .where('id', '=', caller.institution.id)
    .executeTakeFirstOrThrow();
  return {
    ...toInstitution(row),
    holidays: row.holidays,
    needsSecondAdmin: row.needs_second_admin,
    isTimeZoneLocked: row.has_imported,
  };
}

/** The checks that need tables too large for a form to carry. */
export function checkRegion({ timeZone, phonePrefix }: InstitutionChange) {
  if (timeZone && !isTimeZone(timeZone)) throw fieldRefusal('timeZone', 'notATimeZone');
  if (phonePrefix && !isPhonePrefix(phonePrefix)) {
    throw fieldRefusal('phonePrefix', 'notAPhonePrefix');
  }
}

function supportPhoneOf({ supportPhone: typed }: InstitutionChange, prefix: string) {
  if (typed === undefined) return undefined;
  const phone = typed ? normalizeSupportPhone(typed, prefix) : null;
  if (phone === undefined) throw fieldRefusal('supportPhone', 'phoneInvalid');
  return phone;
}

export function changeSettings(db: Db, caller: Caller, request: InstitutionChange) {
  checkRegion(request);
  const { id } = caller.institution;

  return db.transaction().execute(async (trx) => {
    await trx
      .selectFrom('institutions')
      .select('id')
      .where('id', '=', id)
      .forNoKeyUpdate()
      .execute();
    const before = await getSettings(trx, caller);
    const supportPhone = supportPhoneOf(request, request.phonePrefix ?? before.phonePrefix);
    const details = changesBetween(before, { ...request, supportPhone });
    if (!details) return before;

    const { after } = details;
    if (after.timeZone && before.isTimeZoneLocked) throw new Refusal('TIME_ZONE_LOCKED');
    // A check on admins would be none, if one of them could switch it off.
    if ('needsSecondAdmin' in after && !callerMay(caller, 'institutions:manage')) {
      throw new Refusal('FORBIDDEN');
    }

    await trx
      .updateTable('institutions')
      .set({
        name: after.name,
        colour: after.colour,
        time_zone: after.timeZone,
        weekend: after.weekend,
        holidays: after.holidays,
        default_currency: after.defaultCurrency,
        phone_prefix: after.phonePrefix,
        support_phone: after.supportPhone,
        needs_second_admin: after.needsSecondAdmin,
      })
      .where('id', '=', id)
      .execute();
    await recordAudit(trx, {
      action: 'institution.changed',
      actor: caller,
      institutionId: id,
      details,
    });
    return { ...before, ...after };
  });
}
