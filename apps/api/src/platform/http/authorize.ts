import { roleMay, stageMay, type ErrorCode, type Permission, type Stage } from '@tajir/contracts';
import { Refusal } from '../refusal';
import type { Caller } from './caller';

/** What stands between an account and the rest of the product. */
const REFUSAL_AT: Record<Stage, ErrorCode> = {
  verifyEmail: 'EMAIL_NOT_VERIFIED',
  verifyPhone: 'PHONE_NOT_VERIFIED',
  completeProfile: 'PROFILE_INCOMPLETE',
  pending: 'APPLICATION_PENDING',
  rejected: 'APPLICATION_REJECTED',
  setUpTwoStep: 'TWO_STEP_SETUP_REQUIRED',
  active: 'FORBIDDEN',
};

export function callerMay({ role, stage }: Pick<Caller, 'role' | 'stage'>, permission: Permission) {
  return roleMay(role, permission) && stageMay(stage, permission);
}

export function authorize({ role, stage, institution }: Caller, permission: Permission): void {
  if (!roleMay(role, permission)) throw new Refusal('FORBIDDEN');
  if (!stageMay(stage, permission)) {
    const supportPhone = institution.supportPhone ?? institution.name;
    throw new Refusal(REFUSAL_AT[stage], { values: { supportPhone } });
  }
}
