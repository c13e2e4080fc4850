import type {} from 'i18next';
import * as ar from './ar';
import * as ckb from './ckb';
import * as en from './en';

/**
 * Every text in every language, for the server and for tests. The apps import only the type, and
 * fetch one language at run time.
 */
export const resources = { en, ar, ckb };

export { payerResources } from './payer-resources';

/** English is the source of keys. */
export type Messages = typeof en;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Messages };
  }
}
