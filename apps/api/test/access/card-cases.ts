import { authorizationCalls, outletCalls, terminalCalls } from '@tajir/contracts';
import { ADMINS, ASSIGNED_STAFF, INSIDERS, reading, STRANGERS, TARGET } from './actors';

const { merchantId, outletId } = TARGET;
const withBody = (who, body) => ({ ...who, input: () => ({ body }) });

const ofMerchant = withBody(
  { allowed: [...INSIDERS, 'otherOutletsCashier'], hidden: STRANGERS },
  { merchantId },
);
const ofOutlet = withBody(reading, { outletId });
const ofOutlets = withBody(reading, { outlets: [outletId] });
const ofInstitution = {
  allowed: [...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager'],
  hidden: ['otherInstitutionsAdmin'],
  input: () => ({ params: { env: 'demo' }, body: {} }),
};

const firstRecordOf = (calls) => ({
  ...reading,
  async input({ admin }) {
    const { data } = await admin.ok(calls.outlet, { body: { outletId } });
    return { params: { id: data[0].id }, query: { merchantId } };
  },
});

/** The other institution's merchant lacks the product, and so is refused before anything is sought. */
const analysing = {
  allowed: INSIDERS.filter((actor) => actor !== 'cashier'),
  hidden: STRANGERS.filter((actor) => actor !== 'otherInstitutionsOwner'),
};

export const CARD_CASES = {
  listMerchantAuthorizations: ofMerchant,
  listOutletAuthorizations: ofOutlet,
  listOutletsAuthorizations: ofOutlets,
  listTerminalAuthorizations: withBody(reading, { terminalId: `${outletId}-1` }),
  listInstitutionAuthorizations: ofInstitution,
  getAuthorization: firstRecordOf(authorizationCalls),

  listMerchantOutletSummaries: ofMerchant,
  listOutletSummary: ofOutlet,
  listOutletSummaries: ofOutlets,
  listInstitutionOutletSummaries: ofInstitution,
  getOutletSummary: firstRecordOf(outletCalls),

  listMerchantTerminals: ofMerchant,
  listOutletTerminals: ofOutlet,
  listOutletsTerminals: ofOutlets,
  listInstitutionTerminals: ofInstitution,
  getTerminal: firstRecordOf(terminalCalls),

  listMerchantAmexTransactions: withBody(analysing, { merchantId }),
  listOutletsAmexTransactions: withBody(analysing, { outlets: [outletId] }),
  countOutletsAndTerminals: withBody(analysing, { merchantId }),
  listGroupMerchants: withBody(analysing, { groupCode: 'TARGET-GROUP' }),
  listGroupAuthorizations: withBody(analysing, { groupCode: 'TARGET-GROUP' }),
  listChainAuthorizations: withBody(analysing, { chainCode: 'TARGET-CHAIN' }),
};
