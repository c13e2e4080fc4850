import { expect, type Locator, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { phrase, say } from './words';

export const uniqueBusinessName = () => `Dijla Stores ${randomUUID().slice(0, 8)}`;

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name: say(name) });

export const stepHeading = (page: Page, name: string) =>
  page.getByRole('heading', { name: say(name), level: 2 });

export async function continueTo(page: Page, step: string) {
  await button(page, 'Continue').click();
  await expect(stepHeading(page, step)).toBeVisible();
}

export async function fillDate(scope: Page | Locator, date: string) {
  const [year, month, day] = date.split('-');
  await scope.getByLabel(say('Day')).fill(day);
  await scope.getByLabel(say('Month')).selectOption(month);
  await scope.getByLabel(say('Year')).fill(year);
}

export async function fillPersonalInfo(page: Page, dateOfBirth = '1988-03-07') {
  await page.getByLabel(say('First name')).fill('Zainab');
  await page.getByLabel(say("Father's name")).fill('Kadhim');
  await page.getByLabel(say('Last name')).fill('Al-Saadi');
  await fillDate(page, dateOfBirth);
}

export async function fillBusinessInfo(page: Page, businessName: string, businessType: string) {
  await page.getByLabel(say('Business name')).fill(businessName);
  await page.getByLabel(say('Industry')).selectOption('groceries');
  await page.getByRole('radio', { name: phrase(say(businessType)) }).check();
  await page.getByLabel(say('Business email')).fill('office@dijla.example');
  await page.getByLabel(say('Business phone')).fill('٠٧٥٠ ٠٠٠ ٠١٤٢');
}

export async function addShareholder(page: Page, name: string, share: string) {
  await button(page, 'Add shareholder').click();
  await page.getByLabel(say('Full name')).last().fill(name);
  await page.getByLabel(say('Share')).last().fill(share);
}

export const documentSlot = (page: Page, name: string | RegExp) =>
  page.getByRole('group', { name: say(name) });

export async function chooseFile(slot: Locator, file, buttonName = 'Choose file') {
  const chooser = slot.page().waitForEvent('filechooser');
  await button(slot, buttonName).click();
  await (await chooser).setFiles(file);
}

export async function uploadDocument(page: Page, slotName: string | RegExp, file) {
  const slot = documentSlot(page, slotName);
  await chooseFile(slot, file);
  await expect(button(slot, 'View')).toBeVisible();
}
