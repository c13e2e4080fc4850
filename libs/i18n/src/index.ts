// Brings in the typing of translation keys, and none of the texts.
export type { Messages } from '@tajir/locales';
export * from './digits';
export * from './format';
export * from './intl-words';
export * from './language';
export * from './numbers-in-texts';
export * from './start-i18n';
export * from './use-format';
export * from './use-language';
export * from './in-sentence';
export * from './use-texts-in';
