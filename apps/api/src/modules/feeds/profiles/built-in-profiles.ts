import { FEED_KINDS, ImportProfile, type FeedKind, type ProfileName } from '@tajir/contracts';
import * as v from 'valibot';
import { FEEDS } from '../kinds/feeds';
import adyen from './adyen.json' with { type: 'json' };
import { nativeProfileOf } from './native-profile';
import stripe from './stripe.json' with { type: 'json' };

export const NATIVE_PROFILES = Object.fromEntries(
  FEED_KINDS.map((kind) => [kind, nativeProfileOf(FEEDS[kind])]),
) as Record<FeedKind, ImportProfile>;

/** `native` stands for one profile of each kind, among which the file's header chooses. */
export type ProfileChoice = ImportProfile | 'native';

export const BUILT_IN_PROFILES: Record<ProfileName, ProfileChoice> = {
  native: 'native',
  adyen: v.parse(ImportProfile, adyen),
  stripe: v.parse(ImportProfile, stripe),
};
