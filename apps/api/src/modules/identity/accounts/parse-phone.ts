import type { Institution } from '@tajir/contracts';
import { normalizePhone } from '@tajir/domain';
import { fieldRefusal } from '../../../platform/refusal';

/** The number in E.164, or a refusal that names the field it was typed in. */
export function parsePhone(typed: string, institution: Institution, fieldPath: string): string {
  const phone = normalizePhone(typed, institution.phonePrefix);
  if (!phone) throw fieldRefusal(fieldPath, 'phoneNotDialable');
  return phone;
}
