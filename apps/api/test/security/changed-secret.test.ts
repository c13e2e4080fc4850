import {
  applicationEndpoints,
  bulkEndpoints,
  importEndpoints,
  merchantRecordEndpoints,
  requestEndpoints,
} from '@tajir/contracts';
import { expect, it } from 'vitest';
import { loadSecrets } from '../../src/platform/secrets';
import { problemsIn, reread, upload } from '../bulk/bulk-steps';
import { csvOf } from '../feeds/feed-files';
import { preview, settled } from '../feeds/import-steps';
import { verifiedApplicant } from '../support/applicants';
import { outcomeOf, PDF, submitted } from '../support/applications';
import { openShop } from '../support/order-steps';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

/** Only the key of stored data changes, so that those who are signed in stay so. */
async function changeSecret() {
  const { config, secrets } = server.services;
  const { encrypt, decrypt } = await loadSecrets({ ...config, appSecret: crypto.randomUUID() });
  Object.assign(secrets, { encrypt, decrypt });
}

it('says that a document from before cannot be opened, and audits no viewing of it', async () => {
  const admin = await server.signIn('admin@bank.example');
  const owner = await server.signIn('owner@books.example');
  const { merchantId } = owner.session;
  const { identity } = await submitted(await verifiedApplicant(server));
  const document = await admin.ok(merchantRecordEndpoints.uploadMerchantDocument, {
    params: { merchantId },
    body: { kind: 'identity' },
    file: PDF,
  });
  const request = await owner.ok(requestEndpoints.requestIbanChange, {
    body: { iban: 'IQ98NBIQ850123456789012' },
    file: PDF,
  });

  await changeSecret();

  const answers = [
    await admin.call(applicationEndpoints.downloadDocument, { params: identity }),
    await admin.call(merchantRecordEndpoints.downloadMerchantDocument, {
      params: { merchantId, documentId: document.id },
    }),
    await admin.call(requestEndpoints.downloadBankAdvice, { params: request }),
  ];
  expect(answers.map(outcomeOf)).toEqual(Array(3).fill('409 FILE_UNREADABLE'));
  const viewings = server.db.selectFrom('audit_log').where('action', 'like', '%_viewed');
  expect(await viewings.select('action').execute()).toEqual([]);
});

it('asks again for an upload from before, which can still be discarded', async () => {
  const admin = await server.signIn('admin@bank.example');
  const shop = await openShop(server);
  const { id } = await preview(admin, csvOf([{}]));
  const draft = await upload(shop, 'links', ['Amount,Email', '5000,payer@mail.example']);

  await changeSecret();

  await admin.ok(importEndpoints.rereadImport, { params: { id }, body: {} });
  expect((await settled(admin, id)).problems).toMatchObject([{ code: 'interrupted' }]);
  expect(problemsIn((await reread(shop, draft)).preview)).toEqual([[null, null, 'interrupted']]);
  await shop.ok(bulkEndpoints.discardBulkImport, { params: draft });
});
