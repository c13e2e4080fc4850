import type { FeedImport } from '@tajir/contracts';

export interface UploadSettings {
  /** Without one, the file's header chooses. */
  profile: string | undefined;
  merchantId: string;
}

export const STANDARD_SETTINGS: UploadSettings = { profile: undefined, merchantId: '' };

/** Those with which an import was uploaded. */
export function settingsOf({ profile, isRecognised, merchantId }: FeedImport): UploadSettings {
  return { profile: isRecognised ? undefined : profile, merchantId: merchantId ?? '' };
}

export function fieldsOf({ profile, merchantId }: UploadSettings) {
  return { profile, merchantId: merchantId.trim() || undefined };
}
