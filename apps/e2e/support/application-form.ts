import { expect, type Locator, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';

export const uniqueBusinessName = () => `Dijla Stores ${randomUUID().slice(0, 8)}`;

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

export const stepHeading = (page: Page, name: string) =>
  page.getByRole('heading', { name, level: 2 });

export async function continueTo(page: Page, step: string) {
  await button(page, 'Continue').click();
  await expect(stepHeading(page, step)).toBeVisible();
}

export async function fillDate(scope: Page | Locator, date: string) {
  const [year, month, day] = date.split('-');
  await scope.getByLabel('Day', { exact: true }).fill(day);
  await scope.getByLabel('Month').selectOption(month);
  await scope.getByLabel('Year').fill(year);
}

export async function fillPersonalInfo(page: Page, dateOfBirth = '1988-03-07') {
  await page.getByLabel('First name').fill('Zainab');
  await page.getByLabel("Father's name").fill('Kadhim');
  await page.getByLabel('Last name').fill('Al-Saadi');
  await fillDate(page, dateOfBirth);
}

export async function fillBusinessInfo(page: Page, businessName: string, businessType: string) {
  await page.getByLabel('Business name').fill(businessName);
  await page.getByLabel('Industry').selectOption('Groceries and supermarkets');
  await page.getByRole('radio', { name: businessType }).check();
  await page.getByLabel('Business email').fill('office@dijla.example');
  await page.getByLabel('Business phone').fill('٠٧٥٠ ٠٠٠ ٠١٤٢');
}

export async function addShareholder(page: Page, name: string, share: string) {
  await button(page, 'Add shareholder').click();
  await page.getByLabel('Full name').last().fill(name);
  await page.getByLabel('Share', { exact: true }).last().fill(share);
}

export const documentSlot = (page: Page, name: string) =>
  page.getByRole('group', { name, exact: true });

export async function chooseFile(slot: Locator, file, buttonName = 'Choose file') {
  const chooser = slot.page().waitForEvent('filechooser');
  await button(slot, buttonName).click();
  await (await chooser).setFiles(file);
}

export async function uploadDocument(page: Page, slotName: string, file) {
  const slot = documentSlot(page, slotName);
  await chooseFile(slot, file);
  await expect(button(slot, 'View')).toBeVisible();
}
