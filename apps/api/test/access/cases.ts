import { importEndpoints, transactionEndpoints } from '@tajir/contracts';
import { vi } from 'vitest';
import { fixture } from '../support/seed';
import { commit } from '../feeds/import-steps';
import { credentialsOf } from '../support/sign-in';
import { ACCOUNT_CASES } from './account-cases';
import {
  ADMINS,
  APPLICANTS,
  ASSIGNED_STAFF,
  EVERYONE,
  INSIDERS,
  SIGNED_IN,
  STRANGERS,
  TARGET,
} from './actors';
import { APPLICATION_CASES } from './application-cases';
import { BULK_CASES } from './bulk-cases';
import { CARD_CASES } from './card-cases';
import { AUDIT_CASES } from './audit-cases';
import { BOOK_CASES } from './book-cases';
import { EXCEPTION_CASES } from './exception-cases';
import { FUEL_CASES } from './fuel-cases';
import { MERCHANT_CASES } from './merchant-cases';
import { mappingCases } from './mapping-cases';
import { NOTIFICATION_CASES } from './notification-cases';
import { ORDER_CASES } from './order-cases';
import { PAYER_CASES } from './payer-cases';
import { PAYMENT_CASES } from './payment-cases';
import { REQUEST_CASES } from './request-cases';
import { SETUP_CASES } from './setup-cases';
import { STAFF_CASES } from './staff-cases';
import { WORKLIST_CASES } from './worklist-cases';

// Who may make each call is written out here, and not read from the table that is being tested.
//
//   allowed      get a success
//   hidden       get 404: their role may make the call, but the record is someone else's
//                everyone else gets 403, or 401 if not signed in
//   input        a valid request about the target, made anew after each success
//   ownInput     in its place, a request about the caller, who is then a twin of the actor
//   mayLearn     strangers to whom the answer may name the target

const open = { allowed: EVERYONE };
const forAnyAdmin = { allowed: [...ADMINS, 'otherInstitutionsAdmin'] };
const aboutMerchant = { allowed: [...INSIDERS, 'otherOutletsCashier'], hidden: STRANGERS };
const aboutOutlet = { allowed: INSIDERS, hidden: [...STRANGERS, 'otherOutletsCashier'] };

const { merchantId, outletId } = TARGET;
const withBody = (body) => ({ input: () => ({ body }) });
const content = fixture('settlement/clean.csv');

const file = { name: `${TARGET.name}.csv`, content };

const aboutImport = {
  allowed: ADMINS,
  hidden: ['otherInstitutionsAdmin'],
  async input({ admin }) {
    const params = await admin.ok(importEndpoints.uploadImport, { file });
    const isReady = async () =>
      (await admin.ok(importEndpoints.getImport, { params })).status === 'READY';
    await vi.waitUntil(isReady, { timeout: 30_000 });
    return { params };
  },
};

const aboutCommittedImport = {
  ...aboutImport,
  async input({ admin }) {
    const { id } = await commit(admin, (await aboutImport.input({ admin })).params);
    return { params: { id }, body: { reason: 'Sent by mistake' } };
  },
};

export const CASES = {
  getHealth: open,
  getReadiness: open,
  getOpenApi: open,
  listInstitutions: open,

  signIn: { ...open, ...withBody(credentialsOf('owner@fuel.example')) },
  refreshTokens: {
    ...open,
    async input({ server }) {
      const { session } = await server.signIn('owner@fuel.example');
      return { body: { refreshToken: session.refresh_token } };
    },
  },
  getSession: { allowed: SIGNED_IN },
  selectInstitution: { allowed: ['super_admin'], ...withBody({ code: 'DEMO' }) },
  logOut: { allowed: SIGNED_IN, ownInput: () => ({}) },

  ...ACCOUNT_CASES,
  ...STAFF_CASES,

  listMerchants: {
    allowed: SIGNED_IN.filter((actor) => !APPLICANTS.includes(actor)),
    ...withBody({}),
  },
  listOutlets: { ...aboutMerchant, ...withBody({ merchantId }) },

  ...MERCHANT_CASES,
  ...APPLICATION_CASES,
  ...SETUP_CASES,
  ...EXCEPTION_CASES,
  ...WORKLIST_CASES,
  ...BOOK_CASES,

  uploadImport: { ...forAnyAdmin, input: () => ({ file: { name: 'own.csv', content } }) },
  listImports: {
    ...forAnyAdmin,
    input: ({ admin }) => aboutImport.input({ admin }).then(() => ({})),
  },
  getImport: aboutImport,
  rereadImport: {
    ...aboutImport,
    input: async (world) => ({ ...(await aboutImport.input(world)), body: {} }),
  },
  downloadImportProblems: aboutImport,
  ...mappingCases(aboutImport),
  commitImport: aboutImport,
  discardImport: aboutImport,
  reverseImport: aboutCommittedImport,
  replaceImport: {
    ...aboutImport,
    input: async (world) => ({ ...(await aboutCommittedImport.input(world)), file }),
  },
  downloadFeedTemplate: { ...forAnyAdmin, input: () => ({ params: { kind: 'payouts' } }) },

  getDashboard: { ...aboutOutlet, ...withBody({ outletId }) },
  listMerchantTransactions: { ...aboutMerchant, ...withBody({ merchantId }) },
  listOutletTransactions: { ...aboutOutlet, ...withBody({ outletId }) },
  listOutletsTransactions: { ...aboutOutlet, ...withBody({ outlets: [outletId] }) },
  listInstitutionTransactions: {
    allowed: [...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager'],
    hidden: ['otherInstitutionsAdmin'],
    input: () => ({ params: { env: 'demo' }, body: {} }),
  },
  getTransaction: {
    ...aboutOutlet,
    async input({ admin }) {
      const { data } = await admin.ok(transactionEndpoints.listOutletTransactions, {
        body: { outletId },
      });
      return { params: { id: data[0].id }, query: { merchantId } };
    },
  },
  exportMerchantTransactions: { ...aboutMerchant, ...withBody({ merchantId }) },
  exportOutletTransactions: { ...aboutOutlet, ...withBody({ outletId }) },
  exportReportAsCsv: {
    ...aboutOutlet,
    ...withBody({ report: 'transactions', outlets: [outletId] }),
  },
  exportReportAsXlsx: { ...aboutMerchant, ...withBody({ report: 'transactions', merchantId }) },
  exportReportAsPdf: { ...aboutOutlet, ...withBody({ report: 'transactions', outletId }) },

  ...CARD_CASES,
  ...FUEL_CASES,
  ...BULK_CASES,
  ...ORDER_CASES,
  ...PAYMENT_CASES,
  ...PAYER_CASES,
  ...NOTIFICATION_CASES,
  ...AUDIT_CASES,
  ...REQUEST_CASES,

  getLegalText: { ...open, input: () => ({ params: { document: 'terms', language: 'en' } }) },
  replaceLegalText: {
    ...forAnyAdmin,
    input: () => ({ params: { document: 'privacy', language: 'ar' }, body: { text: 'نص' } }),
  },
  restoreLegalText: {
    ...forAnyAdmin,
    input: () => ({ params: { document: 'privacy', language: 'ar' } }),
  },

  // The demo shows every message to anyone. `tajir serve` has no inbox.
  listInbox: { ...open, mayLearn: EVERYONE },
  getSampleFeed: forAnyAdmin,
};
