import { payoutEndpoints, statementEndpoints } from '@tajir/contracts';
import { payoutsFile } from '../support/book-files';
import { importFile } from '../support/seed';
import { ADMINS, ASSIGNED_STAFF, INSIDERS, STRANGERS, TARGET } from './actors';

const { merchantId, outletId } = TARGET;

const readingBooks = {
  allowed: INSIDERS.filter((actor) => actor !== 'cashier'),
  hidden: STRANGERS,
};
const withBody = (body) => ({ ...readingBooks, input: () => ({ body }) });

const aboutPayout = {
  ...readingBooks,
  async input({ server, owner }) {
    await importFile(server, payoutsFile(merchantId, [{ reference: 'ACCESS' }]));
    const { data } = await owner.ok(payoutEndpoints.listMerchantPayouts, { body: { merchantId } });
    return { params: { id: data[0].id }, query: { merchantId } };
  },
};

const aboutStatement = {
  ...readingBooks,
  input: () => ({ params: { month: '2025-06', currency: 'IQD' }, query: { merchantId } }),
};

const managingBalances = { allowed: ADMINS, hidden: ['otherInstitutionsAdmin'] };
const balance = {
  params: { merchantId, currency: 'USD' },
  body: { month: '2025-06', amount: '10' },
};

export const BOOK_CASES = {
  listMerchantPayouts: withBody({ merchantId }),
  listOutletPayouts: withBody({ outletId }),
  listOutletsPayouts: withBody({ outlets: [outletId] }),
  listInstitutionPayouts: {
    allowed: [...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager'],
    hidden: ['otherInstitutionsAdmin'],
    input: () => ({ params: { env: 'demo' }, body: {} }),
  },
  getPayout: aboutPayout,
  listPayoutAdjustments: aboutPayout,

  listStatements: withBody({ merchantId }),
  getStatement: aboutStatement,
  listStatementEntries: aboutStatement,
  listTaxMonths: withBody({ merchantId, year: 2025 }),

  listOpeningBalances: { ...managingBalances, input: () => ({ params: { merchantId } }) },
  setOpeningBalance: { ...managingBalances, input: () => balance },
  removeOpeningBalance: {
    ...managingBalances,
    async input({ admin }) {
      await admin.ok(statementEndpoints.setOpeningBalance, balance);
      return { params: balance.params };
    },
  },
};
