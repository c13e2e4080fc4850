import { PROFILE_NAMES, type ProfileName } from '@tajir/contracts';

export interface UploadSettings {
  profile: ProfileName;
  merchantId: string;
}

export const STANDARD_SETTINGS: UploadSettings = { profile: 'native', merchantId: '' };

export const profileNamed = (name: string | null) =>
  PROFILE_NAMES.find((each) => each === name) ?? STANDARD_SETTINGS.profile;

export function fieldsOf({ profile, merchantId }: UploadSettings) {
  return { profile, merchantId: merchantId.trim() || undefined };
}
