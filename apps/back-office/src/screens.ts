import {
  IconAlertTriangle,
  IconArrowsExchange,
  IconBuildingBank,
  IconBuildingStore,
  IconCreditCard,
  IconFileCheck,
  IconFileImport,
  IconHistory,
  IconListCheck,
  IconScale,
  IconReportMoney,
  IconUsers,
} from '@tabler/icons-react';
import type { PublicRoute, ScreenRoute, StageRoute } from '@tajir/auth-session';
import { lazyScreen } from '@tajir/ui-kit';

export const screens: ScreenRoute[] = [
  {
    path: '/worklist',
    title: 'worklist.title',
    icon: IconListCheck,
    permission: 'worklist:read',
    Screen: lazyScreen('worklist', () => import('./routes/worklist')),
  },
  {
    path: '/imports',
    title: 'shell.navigation.imports',
    icon: IconFileImport,
    permission: 'imports:manage',
    Screen: lazyScreen('imports', () => import('./routes/imports')),
  },
  {
    path: '/applications',
    title: 'shell.navigation.applications',
    icon: IconFileCheck,
    permission: 'applications:list',
    Screen: lazyScreen('applications', () => import('./routes/applications')),
  },
  {
    path: '/applications/:id',
    title: 'review.details',
    permission: 'applications:list',
    Screen: lazyScreen('application-review', () => import('./routes/application-review')),
  },
  {
    group: 'shell.navigation.reports',
    path: '/transactions',
    title: 'shell.navigation.transactions',
    icon: IconArrowsExchange,
    permission: 'transactions:read',
    Screen: lazyScreen('transactions', () => import('./routes/transactions')),
  },
  {
    group: 'shell.navigation.reports',
    path: '/authorizations',
    title: 'reports.authorizations.title',
    icon: IconCreditCard,
    permission: 'transactions:read',
    Screen: lazyScreen('authorizations', () => import('./routes/authorizations')),
  },
  {
    group: 'shell.navigation.reports',
    path: '/payouts',
    title: 'reports.payouts.title',
    icon: IconBuildingBank,
    permission: 'books:read',
    Screen: lazyScreen('payouts', () => import('./routes/payouts')),
  },
  {
    group: 'shell.navigation.reports',
    path: '/statements',
    title: 'reports.statements.title',
    icon: IconReportMoney,
    permission: 'books:read',
    Screen: lazyScreen('statements', () => import('./routes/statements')),
  },
  {
    path: '/statements/:month/:currency',
    title: 'reports.statement.title',
    permission: 'books:read',
    Screen: lazyScreen('statement', () => import('./routes/statement')),
  },
  {
    group: 'shell.navigation.reports',
    path: '/exceptions',
    title: 'reports.exceptions.title',
    icon: IconAlertTriangle,
    permission: 'books:read',
    Screen: lazyScreen('exceptions', () => import('./routes/exceptions')),
  },
  {
    path: '/merchant-setup',
    title: 'merchantSetup.title',
    icon: IconBuildingStore,
    permission: 'invoicing:setup',
    Screen: lazyScreen('merchant-list', () => import('./routes/merchant-list')),
  },
  {
    path: '/merchant-setup/:merchantId',
    title: 'merchantSetup.title',
    permission: 'invoicing:setup',
    Screen: lazyScreen('merchant-setup', () => import('./routes/merchant-setup')),
  },
  {
    path: '/users',
    title: 'users.title',
    icon: IconUsers,
    permission: 'users:manage',
    Screen: lazyScreen('users', () => import('./routes/users')),
  },
  {
    path: '/audit-log',
    title: 'reports.auditLog.title',
    icon: IconHistory,
    permission: 'audit:read',
    Screen: lazyScreen('audit-log', () => import('./routes/audit-log')),
  },
  {
    path: '/legal',
    title: 'legal.editor.title',
    icon: IconScale,
    permission: 'legal:manage',
    Screen: lazyScreen('legal', () => import('./routes/legal')),
  },
  {
    path: '/applications/new',
    title: 'application.staff.newTitle',
    permission: 'applications:draft',
    Screen: lazyScreen('new-application', () => import('./routes/staff-entry')),
  },
  {
    path: '/applications/:id/edit',
    title: 'application.staff.editTitle',
    permission: 'applications:draft',
    Screen: lazyScreen('edit-application', () => import('./routes/staff-entry')),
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
    path: '/two-step',
    title: 'profile.twoStep.setUp.title',
    stages: ['setUpTwoStep'],
    Screen: lazyScreen('two-step', () => import('./routes/two-step')),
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
];
