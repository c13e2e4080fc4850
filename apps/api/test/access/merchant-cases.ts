import { merchantRecordEndpoints as endpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { CAFES } from '../../src/demo/demo-businesses';
import { specimenPdf } from '../../src/demo/specimen-documents';
import { ADMINS, ASSIGNED_STAFF, OTHER_OWNERS, STRANGERS, TARGET } from './actors';

const { merchantId, outletId } = TARGET;
const params = { merchantId };
const STAFF = [...ASSIGNED_STAFF, ...ADMINS];
const OTHER_STAFF = ['unassignedManager', 'otherInstitutionsAdmin'];

const inspecting = { allowed: ['owner', ...STAFF], hidden: STRANGERS };
const managing = (input) => ({ allowed: ADMINS, hidden: ['otherInstitutionsAdmin'], input });
const idOf = async (admin) => (await admin.ok(endpoints.getMerchantByCode, { params })).id;
const upload = {
  params,
  body: { kind: 'identity' },
  file: { name: 'id.pdf', content: specimenPdf('Identity', []) },
};

// What is added goes to another merchant, so that the target stays as the other cases expect.
const cafes = { merchantId: CAFES.code };

export const MERCHANT_CASES = {
  listInstitutionMerchants: {
    allowed: [...STAFF, 'unassignedManager'],
    hidden: ['otherInstitutionsAdmin'],
    input: () => ({ params: { fiCode: 'DEMO' }, query: { withImage: false } }),
  },
  listApprovedMerchants: { allowed: ['owner', ...OTHER_OWNERS, ...STAFF, ...OTHER_STAFF] },
  exportMerchants: { allowed: [...STAFF, ...OTHER_STAFF], input: () => ({ body: {} }) },
  getMerchant: {
    ...inspecting,
    input: async ({ admin }) => ({ params: { id: await idOf(admin) } }),
  },
  getMerchantByCode: { ...inspecting, input: () => ({ params }) },
  updateMerchant: managing(async ({ admin }) => {
    const { id } = await admin.ok(endpoints.getMerchantByCode, { params: cafes });
    return { body: { id, businessEmail: `${randomUUID()}@cafes.example` } };
  }),
  changeMerchantOwner: managing(() => ({
    params: cafes,
    body: { email: `${randomUUID()}@cafes.example` },
  })),
  uploadMerchantDocument: managing(() => upload),
  downloadMerchantDocument: {
    allowed: STAFF,
    hidden: OTHER_STAFF,
    async input({ admin }) {
      const { id } = await admin.ok(endpoints.uploadMerchantDocument, upload);
      return { params: { ...params, documentId: id } };
    },
  },
  addOutlet: managing(() => ({
    params: cafes,
    body: { outletId: randomUUID(), outletName: 'Kiosk' },
  })),
  updateOutlet: managing(() => ({ params: { ...params, outletId }, body: { city: 'Erbil' } })),
  addTerminal: managing(() => ({
    params: cafes,
    body: { terminalId: randomUUID(), terminalName: 'Till', outletId: CAFES.outlets[0].code },
  })),
  updateTerminal: managing(() => ({
    params: { ...params, terminalId: `${outletId}-1` },
    body: { model: 'A920' },
  })),
};
