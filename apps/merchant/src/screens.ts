import { IconArrowsExchange, IconUsers } from '@tabler/icons-react';
import type { PublicRoute, ScreenRoute, StageRoute } from '@tajir/auth-session';
import { APPLICANT_STAGES } from '@tajir/contracts';
import { lazyScreen } from '@tajir/ui-kit';

export const screens: ScreenRoute[] = [
  {
    path: '/transactions',
    title: 'shell.navigation.transactions',
    icon: IconArrowsExchange,
    permission: 'transactions:read',
    Screen: lazyScreen('transactions', () => import('./routes/transactions')),
  },
  {
    path: '/team',
    title: 'team.title',
    icon: IconUsers,
    permission: 'roles:read',
    Screen: lazyScreen('team', () => import('./routes/team')),
  },
  {
    path: '/profile',
    title: 'profile.title',
    permission: 'account:manage',
    Screen: lazyScreen('profile', () => import('./routes/profile')),
  },
];

export const stageScreens: StageRoute[] = [
  {
    path: '/check-email',
    title: 'entry.email.title',
    stages: ['verifyEmail'],
    Screen: lazyScreen('check-email', () => import('./routes/check-email')),
  },
  {
    path: '/verify-phone',
    title: 'entry.mobile.title',
    stages: ['verifyPhone'],
    Screen: lazyScreen('verify-phone', () => import('./routes/verify-phone')),
  },
  {
    path: '/application',
    title: 'application.title',
    stages: APPLICANT_STAGES,
    Screen: lazyScreen('application', () => import('./routes/application')),
  },
];

export const publicScreens: PublicRoute[] = [
  {
    path: '/terms',
    title: 'legal.titles.terms',
    isForPhones: true,
    Screen: lazyScreen('terms', () => import('./routes/terms')),
  },
  {
    path: '/privacy',
    title: 'legal.titles.privacy',
    isForPhones: true,
    Screen: lazyScreen('privacy', () => import('./routes/privacy')),
  },
  {
    path: '/inbox',
    title: 'inbox.title',
    isForPhones: true,
    Screen: lazyScreen('inbox', () => import('./routes/inbox')),
  },

  {
    path: '/sign-up',
    title: 'auth.signUp',
    Screen: lazyScreen('sign-up', () => import('./routes/sign-up')),
  },
  {
    path: '/verify-email',
    title: 'entry.email.title',
    isForPhones: true,
    Screen: lazyScreen('verify-email', () => import('./routes/verify-email')),
  },
  {
    path: '/accept-invitation',
    title: 'entry.invitation.title',
    isForPhones: true,
    Screen: lazyScreen('accept-invitation', () => import('./routes/accept-invitation')),
  },
];
