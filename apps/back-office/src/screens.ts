import { IconArrowsExchange, IconFileImport } from '@tabler/icons-react';
import type { PublicRoute, ScreenRoute, StageRoute } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';

export const screens: ScreenRoute[] = [
  {
    path: '/imports',
    title: 'shell.navigation.imports',
    icon: IconFileImport,
    permission: 'imports:manage',
    Screen: lazyScreen('imports', () => import('./routes/imports')),
  },
  {
    path: '/transactions',
    title: 'shell.navigation.transactions',
    icon: IconArrowsExchange,
    permission: 'transactions:read',
    Screen: lazyScreen('transactions', () => import('./routes/transactions')),
  },
];

export const stageScreens: StageRoute[] = [];

export const publicScreens: PublicRoute[] = [];
