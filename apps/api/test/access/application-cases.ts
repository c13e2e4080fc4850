import { reviewEndpoints } from '@tajir/contracts';
import {
  approved,
  PDF,
  PNG,
  profileWith,
  readyDraft,
  setupWith,
  submitted,
} from '../support/applications';
import { ACTORS, ADMINS, ASSIGNED_STAFF, TARGET } from './actors';

// Each is about an application that the relationship manager entered.

const OTHER_STAFF = ['representative', 'unassignedManager', 'otherInstitutionsAdmin'];
const OWNERS = ['owner', 'otherMerchantsOwner', 'otherInstitutionsOwner', 'applicant'];

const anyStaff = { allowed: [...ASSIGNED_STAFF, ...ADMINS, ...OTHER_STAFF] };
const anyDrafter = { allowed: [...anyStaff.allowed, 'applicant'] };
const staffInScope = { allowed: ['relationship_manager', ...ADMINS], hidden: OTHER_STAFF };
const drafters = { ...staffInScope, hidden: [...OTHER_STAFF, ...OWNERS] };
const deciders = { allowed: ADMINS, hidden: ['otherInstitutionsAdmin'] };

const named = { businessName: TARGET.name };
const managerOf = (server) => server.signIn(ACTORS.relationship_manager);

const about = (prepare) => (toInput) => ({
  input: async ({ server }) => toInput(await prepare(server)),
});
const aboutDraft = about(async (server) => readyDraft(await managerOf(server), named));
const aboutPending = about(async (server) => submitted(await managerOf(server), named));

async function approvedByChecker(server) {
  return approved(await managerOf(server), await server.signIn('checker@bank.example'), named);
}

const itself = (body?) => (application) => ({ params: application.params, body });
const itsIdentity = (body?) => (application) => ({ params: application.identity, body });
const files = [{ kind: 'identity', fileName: PNG.name, content: PNG.content.toString('base64') }];

export const APPLICATION_CASES = {
  startApplication: { ...anyDrafter, input: () => ({ body: {} }) },
  submitProfile: { ...anyDrafter, input: () => ({ body: profileWith({ files }) }) },
  getApplication: { ...drafters, ...aboutDraft(itself()) },
  saveApplication: { ...drafters, ...aboutDraft(itself({ firstName: 'Ali' })) },
  submitApplication: { ...drafters, ...aboutDraft(itself({})) },
  uploadDocument: {
    ...drafters,
    ...aboutDraft(({ params }) => ({ params, body: { kind: 'bankAdvice' }, file: PDF })),
  },
  downloadDocument: { ...drafters, ...aboutDraft(itsIdentity()) },
  removeDocument: { ...drafters, ...aboutDraft(itsIdentity()) },

  listApplications: { ...anyStaff, ...aboutPending(() => ({})) },
  getApplicationReview: { ...staffInScope, ...aboutPending(itself()) },
  discardApplication: { ...staffInScope, ...aboutDraft(itself()) },
  judgeDocument: { ...deciders, ...aboutPending(itsIdentity({ verdict: 'ACCEPTED' })) },
  approveApplication: { ...deciders, ...aboutPending(itself()) },
  rejectApplication: { ...deciders, ...aboutPending(itself({ reasonOfRejection: 'No' })) },
  validateApplication: {
    ...deciders,
    ...about(approvedByChecker)(({ params }) => ({ params, body: setupWith() })),
  },
  inviteOwner: {
    ...deciders,
    async input({ server, admin }) {
      const { params } = await approvedByChecker(server);
      await admin.ok(reviewEndpoints.validateApplication, { params, body: setupWith() });
      return { params };
    },
  },
};
