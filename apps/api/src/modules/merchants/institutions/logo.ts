import { INSTITUTION_RULES } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import { recordAudit } from '../../audit';
import { mediaTypeOf } from '../applications/media-type';
import { getSettings } from './settings';

const PNG_WIDTH_AT = 16;
const PNG_HEIGHT_AT = 20;

/** A PDF unpacks a PNG, and a small file can hold a vast picture. */
function checkPngSize(png: Buffer) {
  const pixels = INSTITUTION_RULES.logoPixels;
  if (Math.max(png.readUInt32BE(PNG_WIDTH_AT), png.readUInt32BE(PNG_HEIGHT_AT)) > pixels) {
    throw new Refusal('LOGO_TOO_LARGE', { values: { pixels } });
  }
}

/** A `data:` address, which every app, email and PDF can show without fetching anything. */
function addressOf(content: Buffer): string {
  const mediaType = mediaTypeOf(content);
  if (!mediaType?.startsWith('image/')) throw new Refusal('UNSUPPORTED_IMAGE');
  if (mediaType === 'image/png') checkPngSize(content);
  return `data:${mediaType};base64,${content.toString('base64')}`;
}

/** Null removes the logo. */
export function setLogo(db: Db, caller: Caller, content: Buffer | null) {
  const logo_url = content && addressOf(content);
  const { id } = caller.institution;

  return db.transaction().execute(async (trx) => {
    await trx.updateTable('institutions').set({ logo_url }).where('id', '=', id).execute();
    await recordAudit(trx, {
      action: content ? 'institution.logo_changed' : 'institution.logo_removed',
      actor: caller,
      institutionId: id,
    });
    return getSettings(trx, caller);
  });
}
