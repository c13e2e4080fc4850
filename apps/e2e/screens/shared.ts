import { at, type Screen } from './screen';

/** What a stranger can open in either app. */
export const PUBLIC_SCREENS: Screen[] = [
  at('/sign-in'),
  at('/forgot-password'),
  at('/reset-password'),
  at('/accept-invitation'),
  at('/terms'),
  at('/privacy'),
  at('/no-such-page', 'not-found', '*'),
  at('/inbox'),
];
