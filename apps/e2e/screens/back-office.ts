import type { Page } from '@playwright/test';
import { apiAs } from '../support/api';
import { savedProfileId, unmappedImportId } from './import-records';
import { at, found, record, withDrawer, type Tour } from './screen';
import { AUDIT_LOG, PUBLIC_SCREENS } from './shared';

const ADMIN = 'admin@bank.example';
const MANAGER = 'rm@bank.example';
const MARKET_ID = '100000001';
const MERCHANT_TABS = 'profile documents users outlets volumes requests setup history'.split(' ');

async function draftAddress(page: Page) {
  const api = await apiAs(page, MANAGER, 'back-office');
  const { data } = await api('/applications');
  return `/applications/${data.find(({ status }) => status === 'DRAFT').id}/edit`;
}

/** Only `tajir serve` has this stage, so the demo's answers are made to look like its own. */
async function managerWithoutTwoStep(page: Page) {
  const stage = { currentStage: 'setUpTwoStep', grants: ['session:manage', 'account:manage'] };
  await page.route(/\/api\/auth(\/session)?$/, async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), ...stage } }),
  );
  return MANAGER;
}

const tours: Omit<Tour, 'app'>[] = [
  {
    name: 'merchants',
    account: ADMIN,
    screens: [
      at('/worklist'),
      at('/merchants'),
      at('/merchants/import'),
      ...MERCHANT_TABS.map((tab) =>
        at(`/merchants/${MARKET_ID}/${tab}`, `merchant-${tab}`, '/merchants/:merchantId/:tab?'),
      ),
      at('/applications'),
      record('/applications/:id', 'application', '/applications'),
      at('/requests'),
      record('/requests/:id', 'request', '/requests'),
      ...withDrawer('/notifications'),
    ],
  },
  {
    name: 'reports and imports',
    account: ADMIN,
    screens: [
      at('/transactions'),
      at('/authorizations'),
      at('/payouts'),
      at(`/statements?merchantId=${MARKET_ID}`),
      record('/statements/:month/:currency', 'statement', `/statements?merchantId=${MARKET_ID}`),
      at('/exceptions'),
      ...withDrawer('/imports'),
      found(
        '/imports/:id/mapping',
        'import-mapping',
        async (page) => `/imports/${await unmappedImportId(page, ADMIN)}/mapping`,
      ),
      found(
        '/imports/profiles/:id',
        'import-profile',
        async (page) => `/imports/profiles/${await savedProfileId(page, ADMIN)}`,
      ),
      at('/imports/profiles'),
    ],
  },
  {
    name: 'people and settings',
    account: ADMIN,
    screens: [
      at('/profile'),
      ...withDrawer('/users'),
      ...withDrawer('/managers'),
      at('/representatives'),
      ...AUDIT_LOG,
      at('/institution'),
      at('/legal'),
    ],
  },
  { name: 'super admin', account: 'super@bank.example', screens: [at('/institutions')] },
  {
    name: 'relationship manager',
    account: MANAGER,
    screens: [
      at('/applications/new'),
      found('/applications/:id/edit', 'application-edit', draftAddress),
    ],
  },
  { name: 'two-step set-up', account: managerWithoutTwoStep, screens: [at('/two-step')] },
  // The other public screens are the merchant portal's, to the letter.
  { name: 'strangers', screens: PUBLIC_SCREENS.filter(({ route }) => route === '/sign-in') },
];

export const BACK_OFFICE_TOURS = tours.map((tour): Tour => ({ app: 'back-office', ...tour }));
