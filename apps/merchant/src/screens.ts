import { IconArrowsExchange } from '@tabler/icons-react';
import type { PublicRoute, ScreenRoute, StageRoute } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';

export const screens: ScreenRoute[] = [
  {
    path: '/transactions',
    title: 'shell.navigation.transactions',
    icon: IconArrowsExchange,
    permission: 'transactions:read',
    Screen: lazyScreen('transactions', () => import('./routes/transactions')),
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
];

export const publicScreens: PublicRoute[] = [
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
