import { contractRateEndpoints, exceptionEndpoints } from '@tajir/contracts';
import { addDays } from '@tajir/domain';
import { importRows } from '../support/seed';
import { ADMINS, ASSIGNED_STAFF, STRANGERS, TARGET } from './actors';

const { merchantId, outletId } = TARGET;
const DAY = '2024-02-04';
const period = { from: DAY, to: DAY };

const RESOLVERS = ['owner', 'manager', ...ASSIGNED_STAFF, ...ADMINS];
const reading = { allowed: [...RESOLVERS, 'accountant'], hidden: STRANGERS };
const resolving = { allowed: RESOLVERS, hidden: STRANGERS };
const aboutRates = { allowed: ADMINS, hidden: ['otherInstitutionsAdmin'] };

let planted;

async function plantDoubleCharge(server, owner) {
  const sale = {
    transactionDate: `${DAY} 12:00:00`,
    settlementDate: DAY,
    cardNumber: '450875******0001',
  };
  await importRows(server, merchantId, [sale, sale]);
  const { data } = await owner.ok(exceptionEndpoints.listMerchantExceptions, {
    query: { type: 'double_charge' },
    body: { merchantId, ...period },
  });
  return { params: { id: data[0].id }, query: { merchantId } };
}

const anException = ({ server, owner }) => (planted ??= plantDoubleCharge(server, owner));

let rateDay = '2090-01-01';

function aNewRate() {
  rateDay = addDays(rateDay, 1);
  return { params: { merchantId }, body: { startsOn: rateDay, percentage: '1' } };
}

export const EXCEPTION_CASES = {
  listMerchantExceptions: { ...reading, input: () => ({ body: { merchantId, ...period } }) },
  listOutletExceptions: { ...reading, input: () => ({ body: { outletId, ...period } }) },
  listOutletsExceptions: {
    ...reading,
    input: () => ({ body: { outlets: [outletId], ...period } }),
  },
  listInstitutionExceptions: {
    allowed: [...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager'],
    hidden: ['otherInstitutionsAdmin'],
    async input(context) {
      await anException(context);
      return { params: { env: 'demo' }, body: period };
    },
  },
  getException: { ...reading, input: anException },
  reopenException: {
    ...resolving,
    async input(context) {
      const exception = await anException(context);
      const body = { note: 'Two separate purchases' };
      // One that is resolved already is refused, and will do as it is.
      await context.owner.call(exceptionEndpoints.resolveException, { ...exception, body });
      return exception;
    },
  },
  resolveException: {
    ...resolving,
    async input(context) {
      const exception = await anException(context);
      await context.owner.ok(exceptionEndpoints.reopenException, exception);
      return { ...exception, body: { note: 'Two separate purchases' } };
    },
  },

  listContractRates: { ...aboutRates, input: () => ({ params: { merchantId } }) },
  addContractRate: { ...aboutRates, input: aNewRate },
  removeContractRate: {
    ...aboutRates,
    async input({ admin }) {
      const { rates } = await admin.ok(contractRateEndpoints.addContractRate, aNewRate());
      return { params: { merchantId, id: rates[0].id } };
    },
  },
};
