import { PATHS, type PublicRoute } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';

const loadPage = () => import('./legal-page');

/** The terms and the privacy policy, which both apps offer. */
export const LEGAL_SCREENS: PublicRoute[] = [
  {
    path: PATHS.terms,
    title: 'legal.titles.terms',
    isForPhones: true,
    Screen: lazyScreen('terms', async () => ({ default: (await loadPage()).TermsScreen })),
  },
  {
    path: PATHS.privacy,
    title: 'legal.titles.privacy',
    isForPhones: true,
    Screen: lazyScreen('privacy', async () => ({ default: (await loadPage()).PrivacyScreen })),
  },
];
