import { createHash, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/accessibility';
import { approveApplication, openApplication } from '../support/review';
import { DEMO_PASSWORD, logOut, signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

/** Has the relationship manager enter an application without documents. */
async function enterApplication(request, backOfficeUrl, id) {
  async function post(path, data, token?) {
    const headers = token && { authorization: `Bearer ${token}` };
    const answer = await request.post(`${backOfficeUrl}/api${path}`, { data, headers });
    await expect(answer).toBeOK();
    return answer.json();
  }
  const { access_token } = await post('/auth', {
    username: 'rm@bank.example',
    password: createHash('sha256').update(DEMO_PASSWORD).digest('hex'),
    application: 'back-office',
  });
  const profile = {
    firstName: 'Hiba',
    fatherName: 'Sami',
    lastName: 'Nasser',
    dateOfBirth: '1991-08-09',
    businessName: `Bakery ${id}`,
    businessType: 'individual',
    businessIndustry: 'groceries',
    businessEmail: `info@bakery-${id}.example`,
    businessPhoneNumber: '07500000142',
    email: `owner@bakery-${id}.example`,
  };
  const draft = await post('/applications', profile, access_token);
  await post(`/applications/${draft.id}/submit`, { withoutDocuments: true }, access_token);
  return profile;
}

test('an admin finds the overdue application first, and reads its documents beside it', async ({
  page,
  backOfficeUrl,
}) => {
  await signIn(page, `${backOfficeUrl}/#/applications`, 'admin@bank.example');
  const firstRow = page.getByRole('row').nth(1);
  await expect(firstRow).toContainText(/Sinaa Electronics.*overdue/);

  await page.getByRole('searchbox').fill('sinaa');
  await expect(page).toHaveURL(/search=sinaa/);
  await firstRow.getByRole('link').click();
  await page.getByRole('main').getByRole('link', { name: 'Merchant applications' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('sinaa');

  await firstRow.getByRole('link').click();
  const viewer = page.getByRole('region', { name: 'Document viewer' });
  const checklist = page.getByRole('region', { name: 'Documents', exact: true });
  const picture = viewer.getByRole('img', { name: 'ID or passport' });
  await expect(picture).toHaveJSProperty('naturalWidth', 640);
  await viewer.getByRole('button', { name: 'Enlarge' }).click();
  expect((await picture.boundingBox()).width).toBeGreaterThan(
    2 * (await viewer.boundingBox()).width,
  );
  await expect(checklist.getByRole('listitem').filter({ hasText: 'Missing' })).toHaveText([
    /ID of shareholder Maysoon Al-Rubaie/,
    /IDs of power-of-attorney holders/,
  ]);

  // A PDF that the security policy kept out of its frame would fail the test as a console error.
  await checklist.getByRole('button', { name: /Commercial circular/ }).click();
  await page.reload();
  await expect(viewer.getByRole('heading', { name: 'Commercial circular' })).toBeVisible();
  const saved = page.waitForEvent('download');
  await viewer.getByRole('button', { name: 'Download' }).click();
  expect(readFileSync(await (await saved).path(), 'latin1')).toContain('(Commercial circular)');
});

test('one admin approves, and another sets up a SUB merchant and validates it', async ({
  page,
  request,
  backOfficeUrl,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/400.*\/validate/);
  const id = String(randomInt(1e8, 1e9));
  const { businessName, email } = await enterApplication(request, backOfficeUrl, id);

  await signIn(page, `${backOfficeUrl}/#/applications`, 'admin@bank.example');
  await approveApplication(page, backOfficeUrl, businessName);
  await expect(page.getByText('Another admin must now set the merchant up')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Set up and validate' })).toBeHidden();
  await logOut(page);

  await signIn(page, `${backOfficeUrl}/#/applications`, 'checker@bank.example');
  await openApplication(page, backOfficeUrl, businessName);
  await page.getByRole('button', { name: 'Set up and validate' }).click();
  const dialog = page.getByRole('dialog');
  const field = (label) => dialog.getByRole('textbox', { name: label, exact: true });
  const validate = () => dialog.getByRole('button', { name: 'Validate' }).click();

  await expect(field('Relationship manager')).toHaveValue('Rusul Hameed');
  await validate();
  await expect(dialog.getByText('Group ID is required')).toBeVisible();
  await expectAccessible(page);

  await field('Merchant ID').fill('100000002');
  await field('Group ID').fill('G-BAKERY');
  await field('Outlet ID 1').fill('100001');
  await validate();
  await expect(dialog.getByText('a merchant that is already set up')).toBeVisible();
  await expect(dialog.getByText('This outlet ID belongs to another merchant')).toBeVisible();

  await field('Merchant ID').fill(id);
  await field('Outlet ID 1').fill(`${id}-1`);
  await dialog.getByLabel('No manager').click();
  await field('Merchant type').click();
  await page.getByRole('option', { name: 'Sub merchant' }).click();
  await field("Main merchant's ID").fill('shatt');
  await page.getByRole('option', { name: /Shatt Guest House/ }).click();
  await validate();

  await expect(page.getByText(`The owner was invited at ${email}`)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Merchant setup' })).toContainText(
    new RegExp(`${id}.*G-BAKERY.*Sub merchant.*100000050`),
  );
});
