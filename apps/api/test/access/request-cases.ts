import { requestEndpoints as endpoints, transactionEndpoints } from '@tajir/contracts';
import { PDF } from '../support/applications';
import {
  ADMINS,
  ASSIGNED_STAFF,
  INSIDERS,
  OTHER_OWNERS,
  reading,
  selling,
  STRANGERS,
  TARGET,
} from './actors';

const { merchantId, outletId } = TARGET;
const STAFF = [...ASSIGNED_STAFF, ...ADMINS];
const help = { body: { merchantId, outletId, requestType: 'service' } };
const ibanChange = { body: { merchantId, iban: 'IQ98NBIQ850123456789012' }, file: PDF };

const aRequest = ({ owner }) => owner.ok(endpoints.createRequest, help);

/** Only one can be open at a time. */
async function cancelIbanChanges({ owner }) {
  const { data } = await owner.ok(endpoints.listMerchantRequests, {
    params: { merchantId },
    query: { filters: { requestType: { eq: 'ibanChange' }, status: { eq: 'PENDING' } } },
  });
  for (const { id } of data) {
    await owner.ok(endpoints.updateRequest, { body: { id, status: 'CANCELED' } });
  }
}

export const REQUEST_CASES = {
  createRequest: { ...selling, input: () => help },
  requestIbanChange: {
    allowed: ['owner'],
    hidden: OTHER_OWNERS,
    input: (world) => cancelIbanChanges(world).then(() => ibanChange),
  },
  getRefundableAmount: {
    allowed: ['owner', 'manager'],
    hidden: OTHER_OWNERS,
    async input({ owner }) {
      const { data } = await owner.ok(transactionEndpoints.listOutletTransactions, {
        query: { type: 'sale' },
        body: { outletId, sort: 'transactionDate' },
      });
      return { params: { id: data[0].id }, query: { merchantId } };
    },
  },
  listInstitutionRequests: {
    allowed: [...STAFF, 'unassignedManager'],
    hidden: ['otherInstitutionsAdmin'],
    input: (world) => aRequest(world).then(() => ({ params: { fiCode: 'DEMO' } })),
  },
  listMerchantRequests: {
    allowed: [...INSIDERS, 'otherOutletsCashier'],
    hidden: STRANGERS,
    input: (world) => aRequest(world).then(() => ({ params: { merchantId } })),
  },
  getRequest: {
    ...reading,
    input: (world) => aRequest(world).then(({ id }) => ({ params: { id } })),
  },
  downloadBankAdvice: {
    allowed: ['owner', ...STAFF],
    hidden: STRANGERS,
    async input(world) {
      await cancelIbanChanges(world);
      const { id } = await world.owner.ok(endpoints.requestIbanChange, ibanChange);
      return { params: { id } };
    },
  },
  updateRequest: {
    allowed: [...selling.allowed, ...STAFF],
    hidden: reading.hidden,
    input: (world) => aRequest(world).then(({ id }) => ({ body: { id, message: 'Any news?' } })),
  },
  exportRequests: {
    ...reading,
    input: (world) => aRequest(world).then(() => ({ body: { merchantId, outletId } })),
  },
};
