import { ADMINS, APPLICANTS, ASSIGNED_STAFF, SIGNED_IN, TARGET } from './actors';

const ANY_ADMIN = [...ADMINS, 'otherInstitutionsAdmin'];
const forStaff = { allowed: [...ANY_ADMIN, ...ASSIGNED_STAFF, 'unassignedManager'] };

export const WORKLIST_CASES = {
  listDueApplications: forStaff,
  listOpenRequests: forStaff,
  listMerchantFiles: { allowed: ANY_ADMIN },
  listLateFeeds: { allowed: ANY_ADMIN },
  listSilentTerminals: forStaff,
  listFallenVolumes: forStaff,
  listFreezingAccounts: forStaff,

  search: {
    allowed: SIGNED_IN.filter((actor) => !APPLICANTS.includes(actor)),
    input: () => ({ body: { text: TARGET.name } }),
  },
};
