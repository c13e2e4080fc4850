import { managerEndpoints } from '@tajir/contracts';
import { signUpBody } from '../support/applicants';
import { PNG } from '../support/applications';
import { ACTORS, addTwinOf, ADMINS, ASSIGNED_STAFF, OTHER_OWNERS, OWN_PEOPLE } from './actors';

const OWN_STAFF = [...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager'];
const forAdmins = { allowed: ADMINS, hidden: ['otherInstitutionsAdmin'] };
const forAnyAdmin = { allowed: [...ADMINS, 'otherInstitutionsAdmin'] };
const forSuperAdmins = { allowed: ['super_admin'] };

const person = () => ({
  firstName: 'Huda',
  lastName: 'Karim',
  email: signUpBody().email,
  fiCode: 'DEMO',
});

const aboutNewManager = (toInput) => ({
  ...forAdmins,
  input: async ({ admin }) =>
    toInput(await admin.ok(managerEndpoints.createManager, { body: person() })),
});

let institutionCount = 0;

export const STAFF_CASES = {
  listManagers: { allowed: [...OWN_STAFF, 'otherInstitutionsAdmin'] },
  listInstitutionManagers: {
    allowed: OWN_STAFF,
    hidden: ['otherInstitutionsAdmin'],
    input: () => ({ params: { fiCode: 'DEMO' } }),
  },
  getManager: {
    allowed: [...OWN_STAFF, ...OWN_PEOPLE, 'otherOutletsCashier'],
    hidden: [...OTHER_OWNERS, 'otherInstitutionsAdmin'],
    async input({ admin }) {
      const query = { search: ACTORS.relationship_manager };
      const { data } = await admin.ok(managerEndpoints.listManagers, { query });
      return { params: data.find(({ email }) => email === query.search) };
    },
  },
  createManager: { ...forAdmins, input: () => ({ body: person() }) },
  updateManager: aboutNewManager(({ _id }) => ({ body: { _id, firstName: 'Hiba' } })),
  removeManager: aboutNewManager(({ id }) => ({ params: { id } })),
  resendStaffInvitation: aboutNewManager(({ id }) => ({ params: { id } })),
  resetTwoStep: {
    ...forAdmins,
    async input({ server }) {
      const { id } = await addTwinOf(server, ACTORS.accountant);
      const twin = server.db.updateTable('users').where('id', '=', id);
      await twin.set({ two_step_since: new Date() }).execute();
      return { params: { id } };
    },
  },

  listInstitutionSummaries: forSuperAdmins,
  createInstitution: {
    ...forSuperAdmins,
    input: () => ({ body: { code: `NEW-${(institutionCount += 1)}`, name: 'New Bank' } }),
  },
  inviteAdmin: { ...forSuperAdmins, input: () => ({ body: person() }) },
  getInstitutionSettings: forAnyAdmin,
  updateInstitution: {
    ...forAdmins,
    input: () => ({ body: { fiCode: 'DEMO', colour: '#0b6e4f' } }),
  },
  uploadLogo: { ...forAnyAdmin, input: () => ({ file: PNG }) },
  removeLogo: forAnyAdmin,
};
