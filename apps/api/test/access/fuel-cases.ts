import { fuelEndpoints, walletEndpoints } from '@tajir/contracts';
import { importFuelSales, importWalletEntries } from '../support/station-feeds';
import { ADMINS, ASSIGNED_STAFF, INSIDERS, reading, STRANGERS, TARGET } from './actors';

const { merchantId, outletId, name } = TARGET;

/** Makes the target a fuel station with a wallet. */
export async function seedStation(server) {
  await importFuelSales(server, merchantId, [{ merchantName: name }]);
  await importWalletEntries(server, merchantId, [{ merchantName: name }]);
}

const withBody = (body) => ({ input: () => ({ body }) });

const aboutMerchant = { allowed: [...INSIDERS, 'otherOutletsCashier'], hidden: STRANGERS };
const readingBooks = {
  allowed: INSIDERS.filter((actor) => actor !== 'cashier'),
  hidden: STRANGERS,
};

const acrossInstitution = {
  allowed: [...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager'],
  hidden: ['otherInstitutionsAdmin'],
  input: () => ({ params: { env: 'demo' }, body: {} }),
};

const firstRowOf = (list) => ({
  async input({ owner }) {
    const { data } = await owner.ok(list, { body: { outletId } });
    return { params: { id: data[0].id }, query: { merchantId } };
  },
});

export const FUEL_CASES = {
  listWallets: { ...readingBooks, ...withBody({ outletId }) },
  getWalletInfo: { ...readingBooks, ...withBody({ walletId: `W-${outletId}` }) },
  listMerchantWalletEntries: { ...readingBooks, ...withBody({ merchantId }) },
  listOutletWalletEntries: { ...readingBooks, ...withBody({ outletId }) },
  listOutletsWalletEntries: { ...readingBooks, ...withBody({ outlets: [outletId] }) },
  listInstitutionWalletEntries: acrossInstitution,
  getWalletEntry: { ...readingBooks, ...firstRowOf(walletEndpoints.listOutletWalletEntries) },

  listMerchantFuel: { ...aboutMerchant, ...withBody({ merchantId }) },
  listOutletFuel: { ...reading, ...withBody({ outletId }) },
  listOutletsFuel: { ...reading, ...withBody({ outlets: [outletId] }) },
  listInstitutionFuel: acrossInstitution,
  getFuelAuthorization: { ...reading, ...firstRowOf(fuelEndpoints.listOutletFuel) },
  getFuelChoices: { ...reading, ...withBody({ outletId }) },

  getShifts: { ...aboutMerchant, input: () => ({ query: { merchantId } }) },
  // Other owners are refused too, since their merchants are no fuel stations.
  replaceShifts: { allowed: ['owner', 'manager'], ...withBody({ shifts: [] }) },
  getShiftClose: { ...reading, ...withBody({ outletId }) },
  exportShiftClose: { ...reading, ...withBody({ outletId, day: '2025-06-15' }) },
};
