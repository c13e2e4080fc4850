import { accountEndpoints, ownAccountEndpoints, teamEndpoints } from '@tajir/contracts';
import { generate } from 'otplib';
import { digestOfPassword } from '../../src/modules/identity';
import { signUp, signUpBody, verifyEmailOf } from '../support/applicants';
import { newestCode, newestToken } from '../support/inbox';
import { credentialsOf } from '../support/sign-in';
import { ACTORS, addTwinOf, ADMINS, ASSIGNED_STAFF, EVERYONE, SIGNED_IN, TARGET } from './actors';

const { password } = credentialsOf('any');
const newPassword = digestOfPassword('Another#2026pass');
const OTHER_OWNERS = ['otherMerchantsOwner', 'otherInstitutionsOwner'];
const ACCESS = { role: 'accountant', outlets: null };

const allBut = (actors) => SIGNED_IN.filter((actor) => !actors.includes(actor));
const only = (allowed) => ({ allowed, hidden: allBut(allowed) });

const openWith = (makeBody) => ({
  allowed: EVERYONE,
  input: async ({ server }) => ({ body: await makeBody(server) }),
});

const ownAccount = (ownInput) => ({ allowed: SIGNED_IN, ownInput });

async function beginTwoStep(client) {
  const { secret } = await client.ok(ownAccountEndpoints.beginTwoStep, { body: { password } });
  return { body: { code: await generate({ secret }) } };
}

async function withTwoStepOn(client) {
  await client.ok(ownAccountEndpoints.confirmTwoStep, await beginTwoStep(client));
  return { body: { password } };
}

const aboutMember = (toInput) => ({
  input: async ({ server }) => toInput(await addTwinOf(server, ACTORS.accountant)),
});
const forAdmins = { allowed: ADMINS, hidden: ['otherInstitutionsAdmin'] };
const forTheOwner = { allowed: ['owner'], hidden: OTHER_OWNERS };
const forAnyOwner = { allowed: ['owner', ...OTHER_OWNERS] };

async function newInvitation(server) {
  const owner = await server.signIn(ACTORS.owner);
  const body = { email: signUpBody().email, ...ACCESS };
  const { id } = await owner.ok(teamEndpoints.inviteTeamMember, { body });
  return { id, token: await newestToken(server, body.email) };
}

export const ACCOUNT_CASES = {
  signUp: openWith(() => signUpBody()),
  resendEmail: openWith(() => ({ email: signUpBody().email })),
  resendCode: openWith(() => ({ phoneNbr: signUpBody().phoneNbr })),
  sendResetLink: openWith(() => ({ username: signUpBody().email })),
  verifyEmail: openWith(async (server) => ({
    token: await newestToken(server, (await signUp(server)).email),
  })),
  verifyCode: openWith(async (server) => {
    const applicant = await signUp(server);
    await verifyEmailOf(server, applicant);
    return { phoneNbr: applicant.phone, otp: await newestCode(server, applicant.phone) };
  }),
  resetPassword: openWith(async (server) => {
    const { email: username } = await addTwinOf(server, ACTORS.accountant);
    await server.nobody.ok(accountEndpoints.sendResetLink, { body: { username } });
    return { username, newPassword, resetToken: await newestToken(server, username) };
  }),

  selectMerchant: { ...forTheOwner, input: () => ({ body: { merchantId: TARGET.merchantId } }) },
  correctPhone: {
    allowed: ['unverifiedApplicant'],
    input: () => ({ body: { phoneNbr: signUpBody().phoneNbr } }),
  },
  updateAccount: { allowed: SIGNED_IN, input: () => ({ body: { language: 'en' } }) },
  listDevices: { allowed: SIGNED_IN },
  signOutDevice: {
    ...only(['owner']),
    async input({ server }) {
      const owner = await server.signIn(ACTORS.owner);
      const { data } = await owner.ok(ownAccountEndpoints.listDevices);
      return { params: { id: data.find(({ isCurrent }) => isCurrent).id } };
    },
  },
  changePassword: ownAccount(() => ({ body: { password, newPassword } })),
  beginTwoStep: ownAccount(() => ({ body: { password } })),
  confirmTwoStep: ownAccount(beginTwoStep),
  renewRecoveryCodes: ownAccount(withTwoStepOn),
  turnOffTwoStep: ownAccount(withTwoStepOn),

  findUser: {
    ...only(['accountant', ...ASSIGNED_STAFF, ...ADMINS, 'unassignedManager']),
    input: () => ({ params: { username: ACTORS.accountant } }),
    // The bank's staff look up any of its users, whoever manages their merchant.
    mayLearn: ['unassignedManager'],
  },
  removeUser: { ...only(ADMINS), ...aboutMember(({ email }) => ({ params: { email } })) },
  listUsers: { allowed: [...ADMINS, 'otherInstitutionsAdmin'] },
  getUser: { ...forAdmins, ...aboutMember(({ id }) => ({ params: { id } })) },
  setUserLock: {
    ...forAdmins,
    ...aboutMember(({ id }) => ({ params: { accountId: id }, body: {} })),
  },
  blockUser: { ...forAdmins, ...aboutMember(({ id }) => ({ params: { id } })) },
  activateUser: { ...forAdmins, ...aboutMember(({ id }) => ({ params: { id } })) },

  listTeamMembers: forAnyOwner,
  listInvitations: forAnyOwner,
  inviteTeamMember: {
    ...forTheOwner,
    input: () => ({ body: { email: signUpBody().email, ...ACCESS, outlets: [TARGET.outletId] } }),
  },
  updateTeamMember: {
    ...forTheOwner,
    ...aboutMember(({ id }) => ({ params: { id }, body: ACCESS })),
  },
  removeTeamMember: { ...forTheOwner, ...aboutMember(({ id }) => ({ params: { id } })) },
  withdrawInvitation: {
    ...forTheOwner,
    input: async ({ server }) => ({ params: { id: (await newInvitation(server)).id } }),
  },
  readInvitation: {
    ...openWith(async (server) => ({ token: (await newInvitation(server)).token })),
    // Whoever holds the link is the one invited.
    mayLearn: EVERYONE,
  },
  acceptInvitation: openWith(async (server) => {
    const { token } = await newInvitation(server);
    return { token, firstName: 'Huda', lastName: 'Karim', password };
  }),
};
