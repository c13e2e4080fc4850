import type { ProfileName } from '@tajir/contracts';
import * as v from 'valibot';
import adyen from './adyen.json' with { type: 'json' };
import { ImportProfile } from './import-profile';
import { nativeProfile } from './native-profile';

export const BUILT_IN_PROFILES: Record<ProfileName, ImportProfile> = {
  native: v.parse(ImportProfile, nativeProfile),
  adyen: v.parse(ImportProfile, adyen),
};
