import {
  applicationEndpoints,
  notificationEndpoints,
  reviewEndpoints,
  sessionEndpoints,
  userEndpoints,
} from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { verifiedApplicant } from '../support/applicants';
import {
  approved,
  outcomeOf,
  PDF,
  profileWith,
  readyDraft,
  setupWith,
  submitted,
} from '../support/applications';
import { messagesTo } from '../support/inbox';
import { useTestServer } from '../support/test-server';

const { getApplication, submitApplication, uploadDocument } = applicationEndpoints;
const { approveApplication, rejectApplication, judgeDocument, validateApplication } =
  reviewEndpoints;
const server = useTestServer();
const rejection = { reasonOfRejection: 'The ID has expired' };
let admin, checker, manager;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  checker = await server.signIn('checker@bank.example');
  manager = await server.signIn('rm@bank.example');
});

const listFor = (client, query) => client.ok(reviewEndpoints.listApplications, { query });
const namesFor = async (client, query) =>
  (await listFor(client, query)).data.map(({ businessName }) => businessName);

describe('the queue', () => {
  it('has what waits first, by due date, across pages, and filters by status', async () => {
    const today = dayInZone(server.services.now(), 'Asia/Baghdad');
    async function dueIn(days, businessName) {
      const { params } = await submitted(admin, { businessName });
      const query = server.db.updateTable('applications').set({ due_on: addDays(today, days) });
      await query.where('id', '=', params.id).execute();
      return params;
    }
    await admin.ok(rejectApplication, { params: await dueIn(-9, 'Queued ended'), body: rejection });
    await dueIn(2, 'Queued later');
    await admin.ok(approveApplication, { params: await dueIn(0, 'Queued today') });
    await dueIn(-3, 'Queued overdue');

    const query = { search: 'queued', limit: 2 };
    const first = await listFor(admin, query);
    const second = await listFor(admin, { ...query, cursor: first.nextCursor });
    expect([...first.data, ...second.data].map((row) => [row.businessName, row.daysLeft])).toEqual([
      ['Queued overdue', -3],
      ['Queued today', 0],
      ['Queued later', 2],
      ['Queued ended', null],
    ]);
    const filters = { status: { eq: 'APPROVED' } };
    expect(await namesFor(admin, { ...query, filters })).toEqual(['Queued today']);
  });

  it('finds a name without its hamza', async () => {
    await submitted(admin, { businessName: 'أسواق أحمد' });
    expect(await namesFor(admin, { search: 'احمد' })).toEqual(['أسواق أحمد']);
  });

  it("shows a manager only their own, and no one an applicant's draft", async () => {
    await readyDraft(await verifiedApplicant(server), { businessName: 'Scoped private' });
    await submitted(await verifiedApplicant(server), { businessName: 'Scoped public' });
    await readyDraft(manager, { businessName: 'Scoped own' });

    expect(await namesFor(manager, { search: 'scoped' })).toEqual(['Scoped own']);
    expect(await namesFor(admin, { search: 'scoped' })).toEqual(['Scoped public', 'Scoped own']);
  });

  it('loses the application of someone who removed their account', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await approved(applicant, admin, { businessName: 'Departed' });
    await applicant.ok(userEndpoints.removeUser, { params: { email: applicant.email } });

    expect(await namesFor(admin, { search: 'departed' })).toEqual([]);
    expect((await checker.call(validateApplication, { params, body: setupWith() })).status).toBe(
      404,
    );
  });
});

describe('a review', () => {
  it('does not approve a resubmission that the admin has not read', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await submitted(applicant);
    const read = await admin.ok(getApplication, { params });
    await checker.ok(rejectApplication, { params, body: rejection });
    server.advanceClock({ seconds: 1 });
    const latest = await applicant.ok(submitApplication, { params, body: { businessName: 'New' } });
    const approve = ({ appliedAt }) =>
      admin.call(approveApplication, { params, body: { appliedAt } });

    expect(outcomeOf(await approve(read))).toBe('409 APPLICATION_RESUBMITTED');
    expect((await approve(latest)).body.status).toBe('APPROVED');
  });

  it('rejects with verdicts and a reason, and takes the mended application again', async () => {
    const applicant = await verifiedApplicant(server);
    const { params, identity } = await submitted(applicant);
    const verdict = { verdict: 'REJECTED', note: 'Expired in May' };
    await admin.ok(judgeDocument, { params: identity, body: verdict });

    expect((await applicant.ok(getApplication, { params })).documents[0].verdict).toBeNull();
    expect(outcomeOf(await admin.call(approveApplication, { params }))).toBe(
      '409 HAS_REJECTED_DOCUMENTS',
    );
    const blank = { reasonOfRejection: ' ' };
    expect(outcomeOf(await admin.call(rejectApplication, { params, body: blank }))).toEqual({
      reasonOfRejection: 'This field is required',
    });

    await admin.ok(rejectApplication, { params, body: rejection });
    expect((await applicant.ok(sessionEndpoints.getSession)).currentStage).toBe('rejected');
    expect(await applicant.ok(getApplication, { params })).toMatchObject({
      ...rejection,
      isEditable: true,
      documents: [{ verdict: 'REJECTED', verdictNote: 'Expired in May' }],
    });
    const [email] = await messagesTo(server, applicant.email);
    const [sms] = await messagesTo(server, applicant.phone);
    expect(email.text).toMatch(/The ID has expired[^]*ID or passport\. Expired in May/);
    expect(email.text).toContain('/#/sign-in');
    expect(sms.text).toContain('was rejected');

    expect(outcomeOf(await applicant.call(submitApplication, { params, body: {} }))).toEqual({
      files: 'Replace or remove the documents that were rejected',
    });
    const body = { kind: 'identity', replaces: identity.documentId };
    await applicant.ok(uploadDocument, { params, body, file: PDF });
    await applicant.ok(submitApplication, { params, body: {} });
    expect(await admin.ok(getApplication, { params })).toMatchObject({
      reasonOfRejection: null,
      documents: [{ fileName: PDF.name, verdict: null }],
    });

    const review = await admin.ok(approveApplication, { params });
    expect(review.documents[0].verdict).toBe('ACCEPTED');
    expect(review.history.map(({ type, by }) => [type, by])).toEqual([
      ['started', applicant.email],
      ['submitted', applicant.email],
      ['documentRejected', 'admin@bank.example'],
      ['rejected', 'admin@bank.example'],
      ['resubmitted', applicant.email],
      ['approved', 'admin@bank.example'],
    ]);
    expect((await applicant.ok(sessionEndpoints.getSession)).currentStage).toBe('pending');
  });

  it.each([
    [{ businessEmail: 'new@shop.example', firstName: 'Ahmed' }, 'ACCEPTED'],
    [{ firstName: 'Omar' }, null],
    [{ dateOfBirth: '1990-01-01' }, null],
    [{ businessName: 'Another shop' }, null],
  ])('after a resubmission with %j, has an accepted ID as %s', async (body, verdict) => {
    const { params, identity } = await submitted(manager);
    await admin.ok(judgeDocument, { params: identity, body: { verdict: 'ACCEPTED' } });
    await admin.ok(rejectApplication, { params, body: rejection });

    await manager.ok(submitApplication, { params, body });
    expect((await admin.ok(getApplication, { params })).documents).toMatchObject([{ verdict }]);
  });

  it('records a repeated verdict once', async () => {
    const { identity } = await submitted(manager);
    const judge = (body) => admin.ok(judgeDocument, { params: identity, body });
    await judge({ verdict: 'REJECTED' });
    await judge({ verdict: 'REJECTED', note: 'Blurred' });
    const { history } = await judge({ verdict: 'REJECTED', note: 'Blurred' });

    const verdicts = history.filter(({ type }) => type === 'documentRejected');
    expect(verdicts.map(({ note }) => note)).toEqual([null, 'Blurred']);
  });

  it('lets one of two approvals at once succeed, and tells the applicant once', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await submitted(applicant);
    const answers = await Promise.all(
      [admin, checker].map((each) => each.call(approveApplication, { params })),
    );

    expect(answers.map(outcomeOf).toSorted()).toEqual([200, '409 APPLICATION_NOT_PENDING']);
    const subjects = (await messagesTo(server, applicant.email)).map(({ subject }) => subject);
    expect(subjects.filter((subject) => subject.includes('approved'))).toHaveLength(1);
  });

  it('decides nothing about a draft', async () => {
    const { params, identity } = await readyDraft(admin);
    const answers = [
      await admin.call(judgeDocument, { params: identity, body: { verdict: 'ACCEPTED' } }),
      await admin.call(approveApplication, { params }),
      await admin.call(rejectApplication, { params, body: rejection }),
    ];
    expect(answers.map(outcomeOf)).toEqual(Array(3).fill('409 APPLICATION_NOT_PENDING'));
  });

  it('is closed to the applicant, and leaves staff no way to change their words', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await submitted(applicant);
    expect((await applicant.call(approveApplication, { params })).status).toBe(403);

    await admin.ok(rejectApplication, { params, body: rejection });
    const body = { firstName: 'Other' };
    expect(
      outcomeOf(await admin.call(applicationEndpoints.saveApplication, { params, body })),
    ).toBe('409 APPLICATION_NOT_EDITABLE');
  });

  it('tells the new merchant under its bell', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await submitted(applicant);
    await admin.ok(approveApplication, { params });
    const { number } = await checker.ok(validateApplication, { params, body: setupWith() });

    const owner = await server.signIn(applicant.email);
    expect(await owner.ok(notificationEndpoints.listNotifications)).toMatchObject({
      unread: 1,
      data: [{ kind: 'applicationApproved', values: { number } }],
    });
  });

  it('audits each thing that staff do', async () => {
    const { params, identity } = await readyDraft(manager);
    await manager.ok(applicationEndpoints.saveApplication, { params, body: { firstName: 'Ali' } });
    await manager.ok(submitApplication, { params, body: {} });
    await admin.ok(applicationEndpoints.downloadDocument, { params: identity });
    await admin.ok(judgeDocument, { params: identity, body: { verdict: 'ACCEPTED' } });
    await admin.ok(approveApplication, { params });
    await checker.ok(validateApplication, { params, body: setupWith() });

    const entries = await server.db
      .selectFrom('audit_log')
      .select(['action', 'actor_email'])
      .where('subject_id', '=', params.id)
      .orderBy('id')
      .execute();
    expect(
      entries.map(({ action, actor_email }) => `${actor_email.split('@')[0]} ${action}`),
    ).toEqual([
      'rm application.started',
      'rm application.document_added',
      'rm application.saved',
      'rm application.submitted',
      'admin application.document_viewed',
      'admin application.document_accepted',
      'admin application.approved',
      'checker application.validated',
      'checker application.owner_invited',
    ]);
  });
});

describe('an entry by staff', () => {
  it('can be saved without documents, and then never takes one', async () => {
    const { id } = await manager.ok(applicationEndpoints.startApplication, { body: profileWith() });
    const params = { id };
    await manager.ok(submitApplication, { params, body: { withoutDocuments: true } });
    await admin.ok(rejectApplication, { params, body: rejection });

    const upload = { params, body: { kind: 'identity' }, file: PDF };
    expect(outcomeOf(await manager.call(uploadDocument, upload))).toBe(
      '409 SAVED_WITHOUT_DOCUMENTS',
    );
    expect((await manager.ok(submitApplication, { params, body: {} })).status).toBe('PENDING');
  });

  it('is the only kind that can go without documents', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await readyDraft(applicant);
    const body = { withoutDocuments: true };
    expect(outcomeOf(await applicant.call(submitApplication, { params, body }))).toBe(
      '403 FORBIDDEN',
    );
  });

  it('needs an owner whose email has no account', async () => {
    const { params } = await readyDraft(manager);
    const submitFor = async (email) =>
      outcomeOf(await manager.call(submitApplication, { params, body: { email } }));

    expect(await submitFor('')).toEqual({ email: 'Email is required' });
    expect(await submitFor('Owner@Market.example')).toEqual({
      email: 'This email address is already used',
    });
  });

  it('can be discarded only as a draft', async () => {
    const discard = async ({ params }) =>
      outcomeOf(await manager.call(reviewEndpoints.discardApplication, { params }));
    const draft = await readyDraft(manager);

    expect([await discard(draft), await discard(draft)]).toEqual([204, '404 NOT_FOUND']);
    expect(await discard(await submitted(manager))).toBe('409 APPLICATION_NOT_EDITABLE');
  });
});
