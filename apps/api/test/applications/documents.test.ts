import { APPLICATION_RULES, applicationEndpoints, LIMITS } from '@tajir/contracts';
import { addDays, dayInZone } from '@tajir/domain';
import { expect, it } from 'vitest';
import { verifiedApplicant } from '../support/applicants';
import { outcomeOf, PDF, PNG, readyDraft } from '../support/applications';
import { useTestServer } from '../support/test-server';

const { uploadDocument, downloadDocument, submitApplication } = applicationEndpoints;
const server = useTestServer();

const daysAgo = (days) => addDays(dayInZone(server.services.now(), 'Asia/Baghdad'), -days);

async function newDraft(fields?) {
  const applicant = await verifiedApplicant(server);
  const draft = await readyDraft(applicant, fields);
  const upload = (body, file = PDF) =>
    applicant.call(uploadDocument, { params: draft.params, body, file });
  return { ...draft, applicant, upload };
}

it('goes by the content of a file, not by its name', async () => {
  const { upload } = await newDraft();
  async function typeOf(name, content) {
    const answer = await upload({ kind: 'traderId' }, { name, content });
    return answer.body.mediaType ?? outcomeOf(answer);
  }
  const refused = '415 UNSUPPORTED_DOCUMENT';

  expect(await typeOf('scan.pdf', PNG.content)).toBe('image/png');
  expect(await typeOf('scan.exe', PDF.content)).toBe('application/pdf');
  expect(await typeOf('photo', Buffer.from('ffd8ffe000104a464946ffd9', 'hex'))).toBe('image/jpeg');
  expect(await typeOf('page.pdf', '<html><p>%PDF-1.4 %%EOF</p></html>')).toBe(refused);
  expect(await typeOf('cut.png', PNG.content.subarray(0, 200))).toBe(refused);
  expect(await typeOf('empty.pdf', '')).toBe(refused);
});

it('takes 2 MB, and not a byte more', async () => {
  const { upload } = await newDraft();
  const ofSize = (bytes) => ({ name: 'big.pdf', content: Buffer.concat([PDF.content], bytes) });

  expect(outcomeOf(await upload({ kind: 'traderId' }, ofSize(LIMITS.documentBytes)))).toBe(201);
  expect(outcomeOf(await upload({ kind: 'traderId' }, ofSize(LIMITS.documentBytes + 1)))).toBe(
    '413 FILE_TOO_LARGE',
  );
});

it('stores a file encrypted, and gives it back only to its applicant and, once submitted, admins', async () => {
  const { applicant, params, identity } = await newDraft();
  const others = [
    await server.signIn('admin@bank.example'),
    await server.signIn('rm@bank.example'),
    await server.signIn('admin@other.example'),
    await verifiedApplicant(server),
  ];
  const statuses = () =>
    Promise.all(
      others.map(async (each) => (await each.call(downloadDocument, { params: identity })).status),
    );

  expect(await statuses()).toEqual([404, 404, 404, 404]);
  await applicant.ok(submitApplication, { params, body: {} });
  expect(await statuses()).toEqual([200, 404, 404, 404]);

  const { body, headers } = await applicant.call(downloadDocument, { params: identity });
  expect(body).toEqual(PNG.content);
  expect(headers.get('content-type')).toBe('image/png');
  const stored = await server.db.selectFrom('application_documents').select('sealed').execute();
  expect(stored.filter(({ sealed }) => Buffer.from(sealed).includes('IHDR'))).toEqual([]);
});

it("cannot reach another application's document through one's own", async () => {
  const [mine, theirs] = [await newDraft(), await newDraft()];
  const { documentId } = theirs.identity;
  const params = { ...mine.params, documentId };

  const answers = [
    await mine.applicant.call(downloadDocument, { params }),
    await mine.applicant.call(applicationEndpoints.removeDocument, { params }),
    await mine.upload({ kind: 'identity', replaces: documentId }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404]);
});

it('wants a circular of the last two years, at upload and again at submission', async () => {
  const { upload, applicant, params } = await newDraft({ businessType: 'proprietorship' });
  const circular = async (fields) =>
    outcomeOf(await upload({ kind: 'commercialCircular', ...fields }));
  const tooOld = 'The commercial circular must be at most 2 years old';

  expect(await circular({})).toEqual({ issuedOn: 'This field is required' });
  expect(await circular({ issuedOn: daysAgo(-2) })).toEqual({
    issuedOn: 'This date is in the future',
  });
  expect(await circular({ issuedOn: daysAgo(733) })).toEqual({ issuedOn: tooOld });
  expect(await circular({ issuedOn: daysAgo(728) })).toBe(201);

  await server.db
    .updateTable('application_documents')
    .set({ issued_on: daysAgo(733) })
    .where('kind', '=', 'commercialCircular')
    .execute();
  expect(outcomeOf(await applicant.call(submitApplication, { params, body: {} }))).toEqual({
    files: tooOld,
  });
});

it('takes only what is asked of the business, and an ID only of a shareholder above 20%', async () => {
  const { upload } = await newDraft({
    businessType: 'corporate',
    shareholders: [
      { key: 'main', name: 'Ali', percentage: '20.01' },
      { key: 'minor', name: 'Huda', percentage: '20' },
    ],
  });
  const notAsked = 'This document is not asked of this business';

  expect(outcomeOf(await upload({ kind: 'bylaws' }))).toEqual({ kind: notAsked });
  expect(outcomeOf(await upload({ kind: 'shareholderIds', shareholderKey: 'minor' }))).toEqual({
    shareholderKey: notAsked,
  });
  expect(outcomeOf(await upload({ kind: 'shareholderIds', shareholderKey: 'main' }))).toBe(201);
});

it('submits without the files that a change of business type left behind', async () => {
  const { upload, applicant, params } = await newDraft();
  await upload({ kind: 'traderId' });

  const body = { businessType: 'ngo' };
  const { documents } = await applicant.ok(submitApplication, { params, body });
  expect(documents.map(({ fileName }) => fileName)).toEqual([PNG.name]);
});

it('caps the files of one kind, but still lets one be replaced', async () => {
  const { upload, identity } = await newDraft();
  const uploads = Array.from({ length: APPLICATION_RULES.documentsPerKind }, () =>
    upload({ kind: 'identity' }),
  );

  const refusals = (await Promise.all(uploads)).map(outcomeOf).filter((each) => each !== 201);
  expect(refusals).toEqual(['409 TOO_MANY_DOCUMENTS']);
  expect(outcomeOf(await upload({ kind: 'identity', replaces: identity.documentId }))).toBe(201);
});
