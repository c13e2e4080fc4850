import { IconArrowsExchange } from '@tabler/icons-react';
import type { ScreenRoute } from '@tajir/auth-session';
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
