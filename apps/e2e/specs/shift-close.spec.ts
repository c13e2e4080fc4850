import { rowsOf, totalsOf } from '../support/report-screen';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a fuel chain changes its shifts, closes one, follows a line to its rows and prints', async ({
  page,
  merchantUrl,
}) => {
  await signIn(page, `${merchantUrl}/#/shift-close`, 'owner@fuel.example');
  const shifts = page.getByRole('navigation', { name: 'Shifts' }).getByRole('link');
  await expect(shifts).toHaveText([/Whole day/, /06:00–14:00/, /14:00–22:00/, /22:00–06:00/]);
  await page.getByRole('button', { name: 'Previous day' }).click();

  async function endMorningAt(time) {
    await page.getByLabel('End of shift 1').fill(time);
    await page.getByRole('button', { name: 'Save shifts' }).click();
  }
  await page.getByRole('button', { name: 'Edit shifts' }).click();
  await endMorningAt('15:00');
  await expect(page.getByRole('dialog')).toContainText('Overlaps another shift');
  await endMorningAt('١٢');
  await expect(shifts.nth(1)).toContainText('06:00–12:00');
  await expect(shifts.last()).toContainText('Outside any shift');

  await page.getByRole('button', { name: 'Edit shifts' }).click();
  await endMorningAt('14:00');
  await expect(shifts).toHaveCount(4);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Handed over by')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  const line = page.getByRole('row', { name: /^Pump \d/ }).first();
  const [count, litres, amount] = await line.getByRole('cell').allTextContents();
  await line.getByRole('link').click();
  await expect(totalsOf(page)).toContainText(`Litres${litres}Gross${amount}`);
  await expect(rowsOf(page)).toHaveCount(Number(count));
});
