import {
  ownAccountEndpoints,
  sessionEndpoints,
  userEndpoints as endpoints,
} from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { inactivityJob } from '../../src/modules/identity/users/inactivity';
import { signUp, verifiedApplicant } from '../support/applicants';
import { outcomeOf } from '../support/outcome';
import { addUser, importRows } from '../support/seed';
import { signInOutcome } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

const asAdmin = () => server.signIn('admin@bank.example');
const signIn = (email) => signInOutcome(server, email);
const remove = (client, email) =>
  outcomeOf(client.call(endpoints.removeUser, { params: { email } }));
const emailsListed = async (query) =>
  (await (await asAdmin()).ok(endpoints.listUsers, { query })).data.map(({ email }) => email);

it('finds an account by its username, with what has been verified', async () => {
  const applicant = await signUp(server);
  const params = { username: applicant.email.toUpperCase() };

  expect(await applicant.ok(endpoints.findUser, { params })).toMatchObject({
    email: applicant.email,
    phoneNbr: applicant.phone,
    email_verified: false,
    phone_verified: false,
  });
});

it('finds users by name in any spelling, by local phone number, and by business', async () => {
  const applicant = await signUp(server, { phoneNbr: '+9647504440001' });
  const body = { firstName: 'أحمد', lastName: 'علي' };
  await applicant.ok(ownAccountEndpoints.updateAccount, { body });

  expect(await emailsListed({ search: 'احمد علی' })).toEqual([applicant.email]);
  expect(await emailsListed({ search: '0750 444 0001' })).toEqual([applicant.email]);
  expect(await emailsListed({ search: 'الفرات' })).toEqual(['owner@fuel.example']);
});

describe('removing an account', () => {
  it('ends its sign-ins, keeps the transactions, and says so at sign-in', async () => {
    await importRows(server, 'LEAVING', [{}]);
    await addUser(server, 'owner@leaving.example', 'owner', { merchantId: 'LEAVING' });
    const owner = await server.signIn('owner@leaving.example');

    expect(await remove(owner, 'owner@leaving.example')).toBe('OK');
    expect(await outcomeOf(owner.call(sessionEndpoints.getSession))).toBe('ACCOUNT_REMOVED');
    expect(await signIn('owner@leaving.example')).toBe('ACCOUNT_REMOVED');
    expect(await server.db.selectFrom('transactions').select('id').execute()).toHaveLength(1);
  });

  it('frees its email and phone for a new one', async () => {
    const first = await verifiedApplicant(server);
    await remove(await asAdmin(), first.email);

    const second = await signUp(server, { email: first.email, phoneNbr: first.phone });
    expect((await server.signIn(first.email)).session.id).toBe(second.session.id);
  });

  it.each(['admin@other.example', 'super@bank.example'])(
    'is refused to %s, the last of its kind',
    async (email) => {
      expect(await remove(await server.signIn(email), email)).toBe('LAST_ADMIN');
    },
  );

  it('does not let an admin reach a super admin', async () => {
    expect(await remove(await asAdmin(), 'super@bank.example')).toBe('NOT_FOUND');
  });
});

it('blocks an account until it is activated, and its old sign-ins for good', async () => {
  const admin = await asAdmin();
  const applicant = await signUp(server);
  const params = { id: applicant.session.id };

  await admin.ok(endpoints.blockUser, { params });
  const { body } = await applicant.call(sessionEndpoints.getSession);
  expect(body.message).toBe(
    'Your user has been blocked. Kindly check with your administration or call our support',
  );

  await admin.ok(endpoints.activateUser, { params });
  expect(await signIn(applicant.email)).toBe('OK');
  expect(await outcomeOf(applicant.call(sessionEndpoints.getSession))).toBe('SESSION_ENDED');
  expect(await outcomeOf(admin.call(endpoints.blockUser, { params: admin.session }))).toBe(
    'NOT_ON_ONESELF',
  );
});

it('freezes after 90 days with no sign-in and no transaction, and lists after 90 more', async () => {
  const passDays = (days) => server.advanceClock({ minutes: days * 24 * 60 });
  const runJob = () => inactivityJob.run(server.services, {}, { isLast: true });
  const withStatus = (status) =>
    emailsListed({ search: 'rule.example', filters: { status: { eq: status } } });

  for (const name of ['idle', 'late', 'visiting', 'trading']) {
    await importRows(server, name, [{}]);
    await addUser(server, `${name}@rule.example`, 'owner', { merchantId: name });
  }
  const unverified = await signUp(server);

  passDays(89);
  await runJob();
  expect(await withStatus('frozen')).toEqual([]);
  expect(await signIn(unverified.email)).toBe('ACCOUNT_REMOVED');
  expect(await signIn('visiting@rule.example')).toBe('OK');
  const today = server.services.now().toISOString();
  await importRows(server, 'trading', [
    { transactionDate: today, settlementDate: today.slice(0, 10) },
  ]);

  passDays(2);
  // Signing in before the daily job has run does not escape the rule.
  expect(await signIn('late@rule.example')).toBe('ACCOUNT_FROZEN');
  await runJob();
  expect((await withStatus('frozen')).toSorted()).toEqual([
    'idle@rule.example',
    'late@rule.example',
  ]);
  expect(await signIn('owner@books.example')).toBe('OK');

  const admin = await asAdmin();
  const late = await admin.ok(endpoints.findUser, { params: { username: 'late@rule.example' } });
  await admin.ok(endpoints.activateUser, { params: late });
  expect(await signIn('late@rule.example')).toBe('OK');

  passDays(89);
  expect(await withStatus('dormant')).toEqual([]);
  passDays(1);
  expect(await withStatus('dormant')).toEqual(['idle@rule.example']);
});
