import {
  IconAddressBook,
  IconArrowsExchange,
  IconBuildingBank,
  IconBuildingStore,
  IconClockCheck,
  IconCreditCard,
  IconDeviceMobile,
  IconFileInvoice,
  IconGasStation,
  IconLayoutDashboard,
  IconLink,
  IconPackage,
  IconQrcode,
  IconReceiptRefund,
  IconReportAnalytics,
  IconReportMoney,
  IconUsers,
  IconWallet,
} from '@tabler/icons-react';
import type { PublicRoute, ScreenRoute, StageRoute } from '@tajir/auth-session';
import { APPLICANT_STAGES, type ErrorCode } from '@tajir/contracts';
import { lazyScreen } from '@tajir/ui-kit';

const invoicing = (refusal: ErrorCode) =>
  ({
    group: 'shell.navigation.invoicing',
    needs: { feature: 'isInvoicingEnabled', refusal },
  }) as const;

const fuel = {
  group: 'shell.navigation.fuel',
  needs: { feature: 'isGasStation', refusal: 'NOT_A_FUEL_STATION' },
  permission: 'transactions:read',
} as const;

export const screens: ScreenRoute[] = [
  {
    path: '/dashboard',
    title: 'shell.navigation.dashboard',
    icon: IconLayoutDashboard,
    permission: 'transactions:read',
    Screen: lazyScreen('dashboard', () => import('./routes/dashboard')),
  },
  {
    path: '/transactions',
    title: 'shell.navigation.transactions',
    icon: IconArrowsExchange,
    permission: 'transactions:read',
    Screen: lazyScreen('transactions', () => import('./routes/transactions')),
  },
  {
    path: '/authorizations',
    title: 'reports.authorizations.title',
    icon: IconCreditCard,
    permission: 'transactions:read',
    Screen: lazyScreen('authorizations', () => import('./routes/authorizations')),
  },
  {
    path: '/qr-transactions',
    title: 'reports.qrTransactions.title',
    icon: IconQrcode,
    permission: 'transactions:read',
    Screen: lazyScreen('qr-transactions', () => import('./routes/qr-transactions')),
  },
  {
    group: 'shell.navigation.money',
    path: '/payouts',
    title: 'reports.payouts.title',
    icon: IconBuildingBank,
    permission: 'books:read',
    Screen: lazyScreen('payouts', () => import('./routes/payouts')),
  },
  {
    group: 'shell.navigation.money',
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
    path: '/wallets',
    title: 'shell.navigation.wallets',
    group: 'shell.navigation.money',
    icon: IconWallet,
    permission: 'books:read',
    Screen: lazyScreen('wallets', () => import('./routes/wallets')),
  },
  {
    ...invoicing('ORDERS_NOT_ENABLED'),
    path: '/orders',
    title: 'shell.navigation.orders',
    icon: IconFileInvoice,
    permission: 'invoicing:read',
    Screen: lazyScreen('orders', () => import('./routes/orders')),
  },
  {
    ...invoicing('ORDERS_NOT_ENABLED'),
    path: '/orders/new',
    title: 'orders.new',
    permission: 'invoicing:sell',
    Screen: lazyScreen('new-order', () => import('./routes/new-order')),
  },
  {
    ...invoicing('ORDERS_NOT_ENABLED'),
    path: '/orders/:id',
    title: 'orders.one',
    permission: 'invoicing:read',
    Screen: lazyScreen('order', () => import('./routes/order')),
  },
  {
    ...invoicing('ORDERS_NOT_ENABLED'),
    path: '/orders/:id/edit',
    title: 'orders.edit',
    permission: 'invoicing:sell',
    Screen: lazyScreen('edit-order', () => import('./routes/edit-order')),
  },
  {
    ...invoicing('LINKS_NOT_ENABLED'),
    path: '/payment-links',
    title: 'shell.navigation.paymentLinks',
    icon: IconLink,
    permission: 'invoicing:read',
    Screen: lazyScreen('payment-links', () => import('./routes/payment-links')),
  },
  {
    ...invoicing('LINKS_NOT_ENABLED'),
    path: '/payment-links/new',
    title: 'links.create',
    permission: 'invoicing:sell',
    Screen: lazyScreen('new-payment-link', () => import('./routes/new-payment-link')),
  },
  {
    ...invoicing('INVOICING_NOT_ENABLED'),
    path: '/customers',
    title: 'shell.navigation.customers',
    icon: IconAddressBook,
    permission: 'invoicing:read',
    Screen: lazyScreen('customers', () => import('./routes/customers')),
  },
  {
    ...invoicing('INVOICING_NOT_ENABLED'),
    path: '/customers/:id',
    title: 'orders.customer',
    permission: 'invoicing:read',
    Screen: lazyScreen('customer', () => import('./routes/customer')),
  },
  {
    ...invoicing('INVOICING_NOT_ENABLED'),
    path: '/products',
    title: 'shell.navigation.products',
    icon: IconPackage,
    permission: 'invoicing:read',
    Screen: lazyScreen('products', () => import('./routes/products')),
  },
  {
    ...invoicing('REFUNDS_NOT_ENABLED'),
    path: '/refunds',
    title: 'shell.navigation.refunds',
    icon: IconReceiptRefund,
    permission: 'refunds:read',
    Screen: lazyScreen('refunds', () => import('./routes/refunds')),
  },
  {
    ...fuel,
    path: '/fuel',
    title: 'shell.navigation.fuelData',
    icon: IconGasStation,
    Screen: lazyScreen('fuel', () => import('./routes/fuel')),
  },
  {
    ...fuel,
    path: '/shift-close',
    title: 'shell.navigation.shiftClose',
    icon: IconClockCheck,
    Screen: lazyScreen('shift-close', () => import('./routes/shift-close')),
  },
  {
    group: 'shell.navigation.business',
    path: '/outlets',
    title: 'reports.outlets.title',
    icon: IconBuildingStore,
    permission: 'transactions:read',
    Screen: lazyScreen('outlets', () => import('./routes/outlets')),
  },
  {
    group: 'shell.navigation.business',
    path: '/terminals',
    title: 'reports.terminals.title',
    icon: IconDeviceMobile,
    permission: 'merchants:read',
    Screen: lazyScreen('terminals', () => import('./routes/terminals')),
  },
  {
    group: 'shell.navigation.business',
    needs: { feature: 'isAnalyticsEnabled', refusal: 'ANALYTICS_NOT_ENABLED' },
    path: '/analytics',
    title: 'analytics.title',
    icon: IconReportAnalytics,
    permission: 'analytics:read',
    Screen: lazyScreen('analytics', () => import('./routes/analytics')),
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
