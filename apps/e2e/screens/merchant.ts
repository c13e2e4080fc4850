import type { Page } from '@playwright/test';
import { registerApplicant, verifyEmail } from '../support/sign-up';
import { at, firstRowOf, found, record, withDrawer, type Tour } from './screen';
import { AUDIT_LOG, PUBLIC_SCREENS } from './shared';

const MARKET_OWNER = 'owner@market.example';
const APPLICATION_STEPS = ['personal', 'business', 'documents', 'summary'];

async function applicantWithVerifiedEmail(page: Page) {
  const { email } = await registerApplicant(page);
  await verifyEmail(page, email);
  return email;
}

const tours: Omit<Tour, 'app'>[] = [
  {
    name: 'reports',
    account: MARKET_OWNER,
    screens: [
      at('/dashboard'),
      ...withDrawer('/transactions'),
      ...withDrawer('/authorizations'),
      at('/qr-transactions'),
      ...withDrawer('/payouts'),
      at('/statements'),
      record('/statements/:month/:currency', 'statement', '/statements'),
      at('/statements?view=tax', 'tax'),
      ...withDrawer('/wallets'),
      ...withDrawer('/exceptions'),
      ...withDrawer('/outlets'),
      ...withDrawer('/terminals'),
      at('/analytics'),
      at('/analytics?report=counts', 'analytics-counts'),
    ],
  },
  {
    name: 'invoicing',
    account: MARKET_OWNER,
    screens: [
      at('/orders'),
      record('/orders/:id', 'order', '/orders'),
      found(
        '/orders/:id/edit',
        'order-edit',
        async (page) => `${await firstRowOf(page, '/orders?status=PENDING')}/edit`,
      ),
      at('/orders/new'),
      ...withDrawer('/payment-links'),
      at('/payment-links/new'),
      at('/payment-links/import'),
      at('/customers'),
      record('/customers/:id', 'customer', '/customers'),
      at('/customers/import'),
      ...withDrawer('/products'),
      at('/products/import'),
      ...withDrawer('/refunds'),
    ],
  },
  {
    name: 'account and support',
    account: MARKET_OWNER,
    screens: [
      at('/profile'),
      at('/team'),
      ...AUDIT_LOG,
      ...withDrawer('/notifications'),
      at('/requests'),
      record('/requests/:id', 'request', '/requests'),
      at('/requests/new'),
      at('/requests/new?type=ibanChange', 'requests-new-iban'),
      at('/apply'),
    ],
  },
  {
    name: 'fuel',
    account: 'owner@fuel.example',
    screens: [
      ...withDrawer('/fuel'),
      at('/shift-close'),
      at('/analytics', 'switched-off'),
      at('/apply/analytics', 'apply-analytics', '/apply/:product'),
    ],
  },
  {
    name: 'strangers',
    screens: [at('/', 'landing'), at('/sign-up'), at('/verify-email'), ...PUBLIC_SCREENS],
  },
  {
    name: 'unverified email',
    account: async (page) => (await registerApplicant(page)).email,
    screens: [at('/check-email')],
  },
  { name: 'unverified phone', account: applicantWithVerifiedEmail, screens: [at('/verify-phone')] },
  {
    name: 'rejected applicant',
    account: 'owner@qishla-cafe.example',
    screens: [
      at('/application', 'application-rejected'),
      ...APPLICATION_STEPS.map((step) => at(`/application?step=${step}`, `application-${step}`)),
    ],
  },
  {
    name: 'waiting applicant',
    account: 'owner@yasmin-pharmacy.example',
    screens: [at('/application', 'application-pending')],
  },
];

export const MERCHANT_TOURS = tours.map((tour): Tour => ({ app: 'merchant', ...tour }));
