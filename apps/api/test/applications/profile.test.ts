import { applicationEndpoints, reviewEndpoints, sessionEndpoints } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { describe, expect, it, onTestFinished } from 'vitest';
import { signUp, verifiedApplicant } from '../support/applicants';
import { outcomeOf, PNG, profileWith, readyDraft, submitted } from '../support/applications';
import { messagesTo } from '../support/inbox';
import { useTestServer } from '../support/test-server';

const { startApplication, saveApplication, submitApplication, submitProfile } =
  applicationEndpoints;
const server = useTestServer();

const today = () => dayInZone(server.services.now(), 'Asia/Baghdad');
const files = [{ kind: 'identity', fileName: 'id.png', content: PNG.content.toString('base64') }];
const ownApplication = (applicant) => applicant.ok(startApplication, { body: {} });

describe('a draft', () => {
  it('keeps whatever was typed, part by part, and is the only one of its applicant', async () => {
    const applicant = await verifiedApplicant(server);
    const [first, second] = await Promise.all([
      ownApplication(applicant),
      ownApplication(applicant),
    ]);
    const params = { id: first.id };
    await applicant.ok(saveApplication, {
      params,
      body: { firstName: ' Ah', email: 'x@y.example' },
    });
    await applicant.ok(saveApplication, { params, body: { businessEmail: 'half@' } });

    expect(second.id).toBe(first.id);
    expect(await ownApplication(applicant)).toMatchObject({
      status: 'DRAFT',
      firstName: ' Ah',
      businessEmail: 'half@',
      email: applicant.email,
    });
  });

  it('cannot be started before both verifications, or by a merchant', async () => {
    const clients = [await signUp(server), await server.signIn('owner@market.example')];
    const answers = await Promise.all(
      clients.map((each) => each.call(startApplication, { body: {} })),
    );
    expect(answers.map(outcomeOf)).toEqual(['403 EMAIL_NOT_VERIFIED', '403 ALREADY_A_MERCHANT']);
  });
});

describe('submitting', () => {
  it('names every missing field at once', async () => {
    const applicant = await verifiedApplicant(server);
    const required = 'This field is required';

    expect(outcomeOf(await applicant.call(submitProfile, { body: {} }))).toEqual({
      firstName: required,
      fatherName: required,
      lastName: required,
      businessName: required,
      businessType: required,
      businessIndustry: required,
      businessEmail: 'Email is required',
      businessPhoneNumber: 'Phone number is required',
      files: 'ID or passport is required',
    });
  });

  it('names the cause of each wrong value, and keeps nothing of a refused call', async () => {
    const applicant = await verifiedApplicant(server);
    const body = profileWith({
      files,
      firstName: ' Ahmed',
      businessName: 'Shop ',
      dateOfBirth: '1990-02-30',
      businessEmail: 'shop',
      businessPhoneNumber: '0750 000',
      businessType: 'corporate',
      shareholders: [{ name: 'Ali', percentage: '33.333' }],
    });

    expect(outcomeOf(await applicant.call(submitProfile, { body }))).toEqual({
      firstName: 'No space is allowed at the start or end',
      businessName: 'No space is allowed at the start or end',
      dateOfBirth: 'Must be a real date, written as YYYY-MM-DD',
      businessEmail: 'Email is invalid',
      businessPhoneNumber: 'Invalid phone number. Check its length and country code',
      'shareholders.0.percentage': 'Must be above 0 and at most 100, with up to two decimals',
    });
    expect(await ownApplication(applicant)).toMatchObject({ lastName: '', documents: [] });
  });

  it('takes someone who turned 18 last week, and not someone who does next week', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await readyDraft(applicant);
    const birthMonth = `${today().slice(0, 4) - 18}${today().slice(4, 8)}01`;
    const bornOn = (days) => ({
      params,
      body: { dateOfBirth: addDays(birthMonth, Number(today().slice(8)) + days) },
    });

    expect(outcomeOf(await applicant.call(submitApplication, bornOn(7)))).toEqual({
      dateOfBirth: 'You must be 18 or older',
    });
    expect(outcomeOf(await applicant.call(submitApplication, bornOn(-7)))).toBe(200);
  });

  it('needs no date of birth from a program that has none', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await readyDraft(applicant);
    const answer = applicant.call(submitApplication, { params, body: { dateOfBirth: '' } });
    expect(outcomeOf(await answer)).toBe(200);
  });

  it('adds shares exactly, up to 100', async () => {
    const applicant = await verifiedApplicant(server);
    const { params } = await readyDraft(applicant, { businessType: 'corporate' });
    const holding = (...shares) => ({
      params,
      body: { shareholders: shares.map((percentage) => ({ name: 'Ali', percentage })) },
    });

    expect(outcomeOf(await applicant.call(submitApplication, holding('50', '50.01')))).toEqual({
      shareholders: 'The shares add up to more than 100%',
    });
    // As floats, these come to 100.00000000000001.
    const { shareholders } = await applicant.ok(submitApplication, holding('64.4', '٣٥٫٢', '0.4'));
    expect(shareholders.map(({ percentage }) => percentage)).toEqual(['64.4', '35.2', '0.4']);
  });

  it('merges a profile over the draft, ignores flags, and names the user', async () => {
    const applicant = await verifiedApplicant(server, {}, { 'accept-language': 'ar' });
    await applicant.ok(startApplication, { body: profileWith({ lastName: 'Draft' }) });
    const flags = { approved: true, validated: true, approvedBy: 'me', status: 'VALIDATED' };
    const body = { firstName: 'Zaid', merchantId: null, fiCode: 'DEMO', files, ...flags };

    expect(await applicant.ok(submitProfile, { body })).toMatchObject({
      status: 'PENDING',
      approved: false,
      validated: false,
      businessPhoneNumber: '+9647500000142',
      documents: [{ kind: 'identity', mediaType: 'image/png' }],
    });
    expect(await applicant.ok(sessionEndpoints.getSession)).toMatchObject({
      currentStage: 'pending',
      approved: false,
      firstName: 'Zaid',
      lastName: 'Draft',
    });
    const [receipt] = await messagesTo(server, applicant.email);
    expect(receipt.subject).toBe('استلمنا طلبك');
  });

  it("is not found under another institution's code", async () => {
    const applicant = await verifiedApplicant(server);
    const body = profileWith({ files, fiCode: 'OTHER' });
    expect(outcomeOf(await applicant.call(submitProfile, { body }))).toBe('404 NOT_FOUND');
  });

  it('takes a business type, an industry and the like in any letter case', async () => {
    const applicant = await verifiedApplicant(server);
    const body = profileWith({
      businessType: 'NGO',
      businessIndustry: 'Charity',
      merchantType: 'main',
      files: [{ ...files[0], kind: 'Identity' }],
    });

    expect(await applicant.ok(submitProfile, { body })).toMatchObject({
      businessType: 'ngo',
      businessIndustry: 'charity',
      merchantType: 'MAIN',
      documents: [{ kind: 'identity' }],
    });
  });

  it('answers a claim to an existing merchant ID as it does any other', async () => {
    const profile = profileWith({ files });
    async function claim(merchantId) {
      const applicant = await verifiedApplicant(server);
      const answer = await applicant.ok(submitProfile, { body: { ...profile, merchantId } });
      const session = await applicant.ok(sessionEndpoints.getSession);
      const own = { id: 0, number: 0, email: 0, phone: 0, createdAt: 0, appliedAt: 0 };
      expect(session).toMatchObject({ merchantId: null, businessName: null });
      return { ...answer, ...own, merchantId: 0, documents: 0 };
    }
    expect(await claim('100000001')).toEqual(await claim('999999999'));
  });

  it('happens once, and closes the application to changes', async () => {
    const applicant = await verifiedApplicant(server);
    const { params, identity } = await readyDraft(applicant);
    const submit = () => applicant.call(submitApplication, { params, body: {} });
    const closed = '409 APPLICATION_NOT_EDITABLE';
    expect((await Promise.all([submit(), submit()])).map(outcomeOf).toSorted()).toEqual([
      200,
      closed,
    ]);

    const changes = await Promise.all([
      applicant.call(saveApplication, { params, body: { firstName: 'Other' } }),
      applicant.call(applicationEndpoints.removeDocument, { params: identity }),
      applicant.call(applicationEndpoints.uploadDocument, {
        params,
        body: { kind: 'traderId' },
        file: PNG,
      }),
    ]);
    expect(changes.map(outcomeOf)).toEqual([closed, closed, closed]);
  });

  it("is due on the third day that is neither the institution's weekend nor its holiday", async () => {
    const setCalendar = (calendar) => server.db.updateTable('institutions').set(calendar).execute();
    onTestFinished(() => setCalendar({ weekend: [5, 6], holidays: [] }));
    const tomorrow = new Date(addDays(today(), 1)).getUTCDay();
    await setCalendar({ weekend: [tomorrow], holidays: [addDays(today(), 3)] });

    const admin = await server.signIn('admin@bank.example');
    const { params } = await submitted(admin);
    expect(await admin.ok(reviewEndpoints.getApplicationReview, { params })).toMatchObject({
      dueOn: addDays(today(), 5),
      daysLeft: 5,
    });
  });
});
