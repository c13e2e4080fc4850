import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/accessibility';
import { csvRows, exportAs } from '../support/downloads';
import { newestLink } from '../support/inbox';
import { startPaying } from '../support/payment-links';
import { chooseInChip, rowsOf } from '../support/report-screen';
import { DEMO_PASSWORD, logOut, signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const unique = () => randomUUID().slice(0, 8);
const drawerOf = (page) => page.getByRole('dialog', { name: 'Payment link', exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const section = (page, name) => drawerOf(page).getByRole('region', { name, exact: true });
const nextYear = new Date().getFullYear() + 1;

async function typeDay(within, label, day, month) {
  const field = within.getByRole('group', { name: label });
  await field.getByLabel('Day').fill(day);
  await field.getByLabel('Month').selectOption({ label: month });
  await field.getByLabel('Year').fill(String(nextYear));
}

/** Lets the next such call reach the server, and loses its answer. */
function loseNextAnswer(page, path) {
  const lose = (route) => route.fetch().then(() => route.abort());
  return page.route(`**/api/invoicing/sandbox/${path}`, lose, { times: 1 });
}

test('a link is made, shared, paused, paid and refunded', async ({
  page,
  merchantUrl,
  allowConsoleErrors,
}) => {
  test.slow();
  allowConsoleErrors(/ERR_FAILED/, /status of 4\d\d.*\/sandbox\//);
  const name = `Zainab ${unique()}`;
  const email = `payer-${unique()}@mail.example`;
  const drawer = drawerOf(page);
  await signIn(page, `${merchantUrl}/#/payment-links`, 'owner@market.example');
  await expect(rowsOf(page).first()).toBeVisible();

  await page.getByRole('link', { name: 'New payment link' }).click();
  const amount = page.getByLabel('Amount', { exact: true });
  await amount.fill('١٢٫٥');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Email', { exact: true }).and(page.locator('input')).fill(email);
  await page.getByLabel('Phone').fill('٠٧٥٠ ٠٠٠ ٠١٤٢');
  await page.getByRole('textbox', { name: "Payer's language" }).click();
  await page.getByRole('option', { name: 'العربية' }).click();
  await button(page, 'Create link').click();
  await expect(amount).toHaveAccessibleDescription(/IQD is charged in whole units/);
  await expect(amount).toBeFocused();
  await amount.fill('٢٥٬٠٠٠');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('Amount25,000 IQD');

  await loseNextAnswer(page, 'paymentLink');
  await button(page, 'Create link').click();
  await expect(page.getByRole('note')).toHaveText('Network Error');
  await button(page, 'Create link').click();
  await expect(drawer).toContainText('25,000 IQDPending');

  const address = await drawer.getByLabel('Link address').inputValue();
  expect(await newestLink(page, email)).toBe(address);
  const whatsApp = drawer.getByRole('link', { name: 'WhatsApp' });
  await expect
    .poll(async () => decodeURIComponent(await whatsApp.getAttribute('href')))
    .toMatch(new RegExp(`^https://wa.me/9647500000142\\?text=مرحباً ${name}.*${address}$`, 's'));
  await button(drawer, 'SMS').click();
  await expect(section(page, 'Timeline').getByText('+9647500000142')).toHaveCount(2);
  await button(drawer, 'QR code').click();
  const saving = page.waitForEvent('download');
  await button(drawer, 'Download image').click();
  expect((await readFile(await (await saving).path())).toString('latin1', 1, 4)).toBe('PNG');
  await expectAccessible(page);

  await button(drawer, 'Deactivate').click();
  const question = page.getByRole('dialog', { name: 'Deactivate this link?' });
  await expect(question).toContainText(new RegExp(`25,000\\sIQD.*${name}`));
  await button(question, 'Deactivate').click();
  await expect(drawer).toContainText('25,000 IQDInactive');
  await expect(drawer.getByLabel('Link address')).toBeHidden();
  await button(drawer, 'Reactivate').click();
  await expect(drawer).toContainText('25,000 IQDPending');

  const approve = await startPaying(page, address);
  await approve();
  await expect(drawer).toContainText('25,000 IQDPaid');

  await button(drawer, 'Refund').click();
  const refund = page.getByRole('dialog', { name: 'Refund payment' });
  const refundAmount = refund.getByLabel('Refund amount');
  const password = refund.getByLabel('Your password');
  const maximum = await refundAmount.inputValue();
  await refundAmount.fill('90000');
  await password.fill('Not-my-password');
  await button(refund, 'Refund 90,000 IQD').click();
  await expect(refund).toContainText(`Maximum allowed refund amount is ${maximum} IQD`);
  await refundAmount.fill('١٠٠٠٠');
  await button(refund, 'Refund 10,000 IQD').click();
  await expect(refund).toContainText('The password is incorrect');
  await password.fill(DEMO_PASSWORD);
  await loseNextAnswer(page, 'refund');
  await button(refund, 'Refund 10,000 IQD').click();
  await expect(refund).toContainText('it cannot be made twice');
  await expectAccessible(page);
  await button(refund, 'Refund 10,000 IQD').click();
  await expect(drawer).toContainText('25,000 IQDPartially refunded');
  await expectAccessible(page);

  // One row in each list, though both requests were sent twice.
  const search = `search=${encodeURIComponent(name)}`;
  await page.goto(`${merchantUrl}/#/refunds?${search}`);
  await expect(rowsOf(page)).toHaveText([/Completed10,000 IQD/]);
  expect(csvRows(await exportAs(page, 'CSV'))).toMatchObject([
    { Payer: name, Amount: '10000.000' },
  ]);
  await rowsOf(page).getByRole('link').click();
  await expect(page.getByRole('dialog')).toContainText("sent back to the payer's card");
  await page.getByRole('link', { name: 'Open payment link' }).click();
  await expect(drawer).toContainText(name);
  const linkUrl = page.url();
  await page.goto(`${merchantUrl}/#/payment-links?${search}`);
  await expect(rowsOf(page)).toHaveCount(1);

  await logOut(page);
  await signIn(page, `${merchantUrl}/#/payment-links`, 'cashier@market.example');
  await expect(page.getByRole('link', { name: 'Refunds' })).toBeHidden();
  await page.goto(linkUrl);
  await expect(button(drawer, 'Receipt')).toBeVisible();
  await expect(button(drawer, 'Refund')).toBeHidden();
});

test('recurring links are made for two payers, rescheduled and canceled on a date', async ({
  page,
  merchantUrl,
}) => {
  const description = `Rent ${unique()}`;
  const drawer = drawerOf(page);
  const daysIn = (within) =>
    within.getByRole('region', { name: 'Instalments go out on' }).getByRole('time');
  const inMarch = (...days) => days.map((day) => `${day} Mar ${nextYear}`);
  await signIn(page, `${merchantUrl}/#/payment-links/new`, 'owner@market.example');

  await page.getByText('Recurring', { exact: true }).click();
  await page.getByLabel('Amount of each instalment').fill('150000');
  await page.getByLabel('Description').fill(description);
  await page.getByLabel('Email', { exact: true }).fill(`tenant-${unique()}@mail.example`);
  await button(page, 'Add payer').click();
  await page.getByRole('group', { name: 'Payer 2' }).getByLabel('Phone').fill('07700000143');
  await button(page, 'Create 2 links').click();
  await expect(page.getByText('Frequency is required')).toBeVisible();
  await expect(page.getByText('Count is required')).toBeVisible();
  await page.getByLabel('Frequency').fill('٧');
  await page.getByLabel('Number of instalments').fill('3');
  await typeDay(page, 'First instalment', '1', 'March');
  await expect(daysIn(page)).toHaveText(inMarch(1, 8, 15));
  await expectAccessible(page);
  await button(page, 'Create 2 links').click();
  await expect(page.getByRole('heading', { name: '2 links created' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Payer 2' }).getByRole('link').click();
  await expect(drawer).toContainText('Each instalment goes by itself to +9647700000143');
  await expect(drawer).toContainText('150,000 IQDActive');

  await button(drawer, 'Reschedule').click();
  const schedule = page.getByRole('dialog', { name: 'Reschedule this link' });
  await button(schedule, 'Choose from a calendar').click();
  const calendar = page.getByRole('dialog', { name: 'Choose from a calendar' });
  await expect(calendar.and(page.locator(':focus-within'))).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(schedule, 'Choose from a calendar')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, `2 March ${nextYear}`).click();
  await schedule.getByLabel('Frequency').fill('5');
  await schedule.getByLabel('Number of instalments').fill('4');
  await expectAccessible(page);
  await button(schedule, 'Save schedule').click();
  await expect(daysIn(drawer)).toHaveText(inMarch(2, 7, 12, 17));

  await button(drawer, 'Cancel link').click();
  const cancellation = page.getByRole('dialog', { name: 'Cancel this link?' });
  await cancellation.getByLabel('On a date').check();
  await typeDay(cancellation, 'Cancellation date', '12', 'March');
  await expectAccessible(page);
  await button(cancellation, 'Schedule cancellation').click();
  await expect(drawer).toContainText(`will be canceled as 12 Mar ${nextYear} begins`);
  await expect(daysIn(drawer)).toHaveText(inMarch(2, 7));
  await expectAccessible(page);
  await button(drawer, 'Call off cancellation').click();
  await expect(daysIn(drawer)).toHaveCount(4);
  await expect(drawer).not.toContainText('will be canceled');
});

test('money taken on a canceled link is flagged until it is refunded', async ({
  page,
  merchantUrl,
}) => {
  const description = `Late ${unique()}`;
  const drawer = drawerOf(page);
  await signIn(page, `${merchantUrl}/#/payment-links/new`, 'owner@market.example');
  await page.getByLabel('Amount', { exact: true }).fill('40000');
  await page.getByLabel('Description').fill(description);
  await button(page, 'Create link').click();

  const approve = await startPaying(page, await drawer.getByLabel('Link address').inputValue());
  await button(drawer, 'Cancel link').click();
  await button(page.getByRole('dialog', { name: 'Cancel this link?' }), 'Cancel link').click();
  await expect(drawer).toContainText('40,000 IQDCanceled');
  await approve();

  await button(drawer, 'Close').click();
  await chooseInChip(page, 'Attention', 'Needs attention');
  const row = rowsOf(page).filter({ hasText: description });
  await expect(row.getByRole('img', { name: 'Needs attention' })).toBeVisible();
  await row.getByRole('link').click();
  await expect(section(page, 'Payments')).toContainText('arrived after the link had closed');
  await expectAccessible(page);

  await button(drawer, 'Refund').click();
  await page.getByLabel('Your password').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(section(page, 'Payments')).toContainText('has been returned to the payer');
  await expect(drawer).toContainText('40,000 IQDCanceled');
  await expect(row).toBeHidden();
});
