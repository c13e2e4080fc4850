import type { Page } from '@playwright/test';
import { goTo } from './navigation';

export interface Screen {
  /** Unique within its app. It names the screenshot. */
  name: string;
  /** Its path in the app's `screens.ts`. */
  route: string;
  /** Reaches it from wherever the page is, and waits for its content. */
  open: (page: Page, language: string) => Promise<void>;
}

/** The screens that one account sees, in one page. */
export interface Tour {
  app: 'merchant' | 'back-office' | 'payer';
  name: string;
  /** An email address, or a step that prepares an account and gives one. Strangers have none. */
  account?: string | ((page: Page) => Promise<string>);
  screens: Screen[];
}

const withoutQuery = (address: string) => address.split('?')[0];

const nameOf = (address: string) => withoutQuery(address).slice(1).replaceAll('/', '-');

/** A screen with a fixed address. */
export function at(address: string, name = nameOf(address), route = withoutQuery(address)): Screen {
  return { name, route, open: (page) => goTo(page, address) };
}

/** A screen whose address has to be looked up, or made. */
export function found(route: string, name: string, find: (page: Page) => Promise<string>): Screen {
  return { name, route, open: async (page) => goTo(page, await find(page)) };
}

/** Where the first row of a list leads. */
export async function firstRowOf(page: Page, list: string) {
  await goTo(page, list);
  const link = page.locator('main tbody td:first-child a').first();
  return (await link.getAttribute('href', { timeout: 10_000 })).replace(/^.*?#/, '');
}

/** The page of a list's first record. */
export const record = (route: string, name: string, list: string) =>
  found(route, name, (page) => firstRowOf(page, list));

/** A list, and then the drawer of its first record. */
export const withDrawer = (address: string, name = nameOf(address)): Screen[] => [
  at(address, name),
  record(withoutQuery(address), `${name}-drawer`, address),
];
