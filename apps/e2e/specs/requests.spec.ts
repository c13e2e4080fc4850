import { randomUUID } from 'node:crypto';
import { button } from '../support/application-form';
import { newMerchant } from '../support/own-merchant';
import { signIn } from '../support/sign-in';
import { expect, journeyIn, test } from '../support/test';
import { phrase, say } from '../support/words';

const threadOf = (page) =>
  page.getByRole('region', { name: say('Conversation') }).getByRole('list');

async function complete(office) {
  await button(office, 'Complete').click();
  await button(office.getByRole('dialog'), 'Complete').click();
  await expect(threadOf(office)).toContainText(phrase(say('completed the request')));
}

/** Coming back to the window is what makes it ask for news at once. */
async function returnTo(page) {
  await page.bringToFront();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
}

journeyIn('en');

test('a request goes from the merchant to completion', async ({
  page,
  context,
  merchantUrl,
  backOfficeUrl,
}) => {
  const note = `Second floor ${randomUUID().slice(0, 8)}`;
  await signIn(page, `${merchantUrl}/#/requests/new`, 'cashier@market.example');
  await page.getByRole('link', { name: phrase(say('Paper rolls')) }).click();
  await page.getByLabel(say('Number of rolls')).fill('٣٥');
  await page.getByLabel(say('Additional information (optional)')).fill(note);
  await button(page, 'Send request').click();
  await expect(threadOf(page)).toContainText(note);

  const office = await context.newPage();
  await signIn(office, `${backOfficeUrl}/#/requests`, 'rm@bank.example');
  await office.getByRole('searchbox').fill(note);
  await expect(office.getByRole('table').getByRole('link')).toHaveCount(1);
  await office.getByRole('table').getByRole('link').click();
  await expect(office.getByRole('region', { name: say('Request') })).toContainText(
    phrase(say('Quantity'), '35'),
  );
  await office.getByLabel(say('Your reply')).fill('They leave today.');
  await button(office, 'Send reply').click();
  await expect(threadOf(office)).toContainText('They leave today.');
  await complete(office);

  await returnTo(page);
  await expect(threadOf(page)).toContainText(
    phrase('They leave today', /.*/, say('completed the request')),
  );
  await expect(button(page, 'Cancel request')).toBeHidden();
});

test('an application for invoicing leads to the first link', async ({
  page,
  context,
  merchantUrl,
  backOfficeUrl,
}) => {
  const { email } = await newMerchant(page);
  await signIn(page, `${merchantUrl}/#/payment-links`, email);
  await page.getByRole('link', { name: say('Learn more and apply') }).click();
  await expect(button(page, 'Send application')).toBeVisible();
  await button(page, 'Send application').click();
  await expect(threadOf(page)).toBeVisible();

  const office = await context.newPage();
  await signIn(office, backOfficeUrl + '/' + new URL(page.url()).hash, 'admin@bank.example');
  await complete(office);

  await returnTo(page);
  await expect(page.getByRole('group', { name: say('Invoicing') })).toBeVisible();
  await page.getByRole('link', { name: say('Create a payment link') }).click();
  await page.getByLabel(say('Amount')).fill('25000');
  await page.getByLabel(say('Email')).and(page.locator('input')).fill('first@mail.example');
  const created = page.waitForResponse('**/paymentLink');
  await button(page, 'Create link').click();
  expect((await created).ok()).toBe(true);
});
