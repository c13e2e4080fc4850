import { at, record, type Screen } from './screen';

/** The newest entry could be of any kind, so the drawer is that of a sign-in. */
export const AUDIT_LOG: Screen[] = [
  at('/audit-log'),
  record('/audit-log', 'audit-log-drawer', '/audit-log?action=session.started'),
];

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
