import { createHash, randomInt } from 'node:crypto';
import { pdfFile } from '../support/document-files';
import { DEMO_PASSWORD, signIn, signInHeading, submitSignIn } from '../support/sign-in';
import { verifiedApplicant } from '../support/sign-up';
import { expect, test } from '../support/test';

/** Makes a merchant and its owner through the API. */
async function newMerchant(page, apiUrl: string) {
  async function post(path, data, token?) {
    const headers = token && { authorization: `Bearer ${token}` };
    const answer = await page.request.post(`${apiUrl}${path}`, { data, headers });
    await expect(answer).toBeOK();
    return answer.json();
  }
  const password = createHash('sha256').update(DEMO_PASSWORD).digest('hex');
  const tokenOf = async (username) =>
    (await post('/auth', { username, password, application: 'back-office' })).access_token;

  const { email, token } = await verifiedApplicant(page);
  const merchantId = `7${randomInt(10_000_000, 100_000_000)}`;
  const profile = {
    firstName: 'Lina',
    fatherName: 'Samir',
    lastName: 'Haddad',
    dateOfBirth: '1990-03-02',
    businessName: 'Copper Lane',
    businessType: 'individual',
    businessIndustry: 'retail',
    businessEmail: email,
    businessPhoneNumber: '07500000142',
    files: [
      {
        kind: 'identity',
        fileName: 'id.pdf',
        content: pdfFile('id.pdf').buffer.toString('base64'),
      },
    ],
  };
  const { id } = await post('/merchant/exist', profile, token);
  const outlets = [{ outletId: `${merchantId}-1`, outletName: 'Karrada' }];
  const setup = { merchantId, groupId: 'G7', eligibleCurrencies: ['IQD'], outlets };
  await post(`/applications/${id}/approve`, {}, await tokenOf('admin@bank.example'));
  await post(`/applications/${id}/validate`, setup, await tokenOf('checker@bank.example'));
  return { email, merchantId };
}

test("an admin walks a merchant's page, and a block ends its owner's access", async ({
  page,
  context,
  merchantUrl,
  backOfficeUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/403/);
  const dialog = page.getByRole('dialog');
  const panel = page.getByRole('tabpanel');
  const press = (name, scope = page) => scope.getByRole('button', { name, exact: true }).click();
  const openTab = (name) => page.getByRole('tab', { name }).click();
  async function decide(action, reason) {
    await press(action);
    await dialog.getByLabel('Reason').fill(reason);
    await press(action, dialog);
    await expect(dialog).toBeHidden();
  }

  const { email, merchantId } = await newMerchant(page, `${merchantUrl}/api`);
  const portal = await context.newPage();
  await signIn(portal, merchantUrl, email);
  await signIn(page, `${backOfficeUrl}/#/merchants?search=${merchantId}`, 'admin@bank.example');
  await page.getByRole('link', { name: 'Copper Lane' }).click();

  await press('Edit profile');
  await dialog.getByLabel('Business name').fill('Copper Market');
  await press('Save');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Copper Market');
  await expect(dialog).toBeHidden();

  await openTab('Documents');
  await press('Add document');
  await dialog.locator('input[type=file]').setInputFiles(pdfFile('advice.pdf'));
  await press('Save');
  await expect(panel.getByRole('link')).toHaveText([/^ID or passport/, /^Bank advice.*advice.pdf/]);
  await openTab('Users');
  await expect(panel).toContainText(email);

  await openTab('Outlets and terminals');
  await press('Add terminal');
  await dialog.getByLabel('Terminal ID').fill(`T${merchantId}`);
  await dialog.getByLabel('Terminal name').fill('Front till');
  await dialog.getByLabel('Outlet', { exact: true }).click();
  await page.getByRole('option', { name: /Karrada/ }).click();
  await press('Save');
  await expect(page.getByRole('row', { name: /Front till/ })).toContainText('Karrada');

  await openTab('Requests');
  await expect(panel).toContainText('No requests yet');
  await openTab('Volumes');
  await expect(panel).toContainText('No transactions yet');

  await decide('Block', 'Chargebacks under review');
  await portal.getByRole('link', { name: 'Transactions', exact: true }).click();
  await expect(signInHeading(portal)).toBeVisible();
  await expect(portal.getByText('Your user has been blocked').first()).toBeVisible();

  await openTab('History');
  await page.reload();
  await expect(page.getByRole('alert').first()).toContainText('Chargebacks under review');
  await expect(panel).toContainText('Blocked a merchant');

  await decide('Activate', 'Review closed');
  await submitSignIn(portal, email);
  await expect(portal.getByRole('heading', { level: 1 })).toHaveText(/Transactions|Dashboard/);
});
