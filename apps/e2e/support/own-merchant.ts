import { expect, type Page } from '@playwright/test';
import { createHash, randomUUID } from 'node:crypto';
import { DEMO_PASSWORD } from './sign-in';
import { verifiedApplicant } from './sign-up';

const ID_CARD = {
  name: 'id.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF'),
};

const posterFor =
  (page: Page, token?: string) =>
  async (path: string, options = {}) => {
    const answer = await page.request.post(`${process.env.E2E_MERCHANT_URL}/api${path}`, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      ...options,
    });
    await expect(answer).toBeOK();
    return answer.json();
  };

async function asAdmin(page: Page, username: string) {
  const password = createHash('sha256').update(DEMO_PASSWORD).digest('hex');
  const data = { username, password, application: 'back-office' };
  return posterFor(page, (await posterFor(page)('/auth', { data })).access_token);
}

/** Takes a new merchant with one outlet and only POS through onboarding, by the API. */
export async function newMerchant(page: Page) {
  const { email, token } = await verifiedApplicant(page);
  const merchantId = `M-${randomUUID().slice(0, 8)}`;
  const owner = posterFor(page, token);
  const profile = {
    firstName: 'Noor',
    fatherName: 'Salim',
    lastName: 'Abbas',
    dateOfBirth: '1988-02-03',
    businessName: `Shop ${merchantId}`,
    businessType: 'individual',
    businessIndustry: 'retail',
    businessEmail: email,
    businessPhoneNumber: '0750 000 0142',
  };
  const { id } = await owner('/applications', { data: profile });
  await owner(`/applications/${id}/documents`, { multipart: { kind: 'identity', file: ID_CARD } });
  await owner(`/applications/${id}/submit`, { data: {} });

  const admin = await asAdmin(page, 'admin@bank.example');
  await admin(`/applications/${id}/approve`);
  const checker = await asAdmin(page, 'checker@bank.example');
  await checker(`/applications/${id}/validate`, {
    data: {
      merchantId,
      groupId: merchantId,
      eligibleCurrencies: ['IQD'],
      services: ['isPosEnabled'],
      outlets: [{ outletId: `${merchantId}-1`, outletName: 'Karrada' }],
    },
  });
  return { email, merchantId };
}
