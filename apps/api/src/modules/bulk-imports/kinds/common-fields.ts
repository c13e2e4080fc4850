import type { Field } from './bulk-kind';

export const EMAIL: Field<'email'> = {
  key: 'email',
  type: 'email',
  synonyms: [
    'Email address',
    'Mail',
    'Customer email',
    'Billing email',
    'البريد',
    'الإيميل',
    'ايميل',
  ],
};

export const PHONE: Field<'phone'> = {
  key: 'phone',
  type: 'phone',
  synonyms: [
    ...['Phone number', 'Mobile', 'Mobile number', 'Mobile no', 'Phone no', 'Tel', 'Telephone'],
    ...['WhatsApp', 'Billing phone', 'الهاتف', 'هاتف', 'الموبايل', 'رقم الموبايل', 'الجوال'],
  ],
};

export const CURRENCY: Field<'currency'> = {
  key: 'currency',
  type: 'currency',
  synonyms: ['Currency code', 'Ccy', 'Cur', 'عملة', 'رمز العملة'],
  mayHaveDefault: true,
};

export const LANGUAGE: Field<'language'> = {
  key: 'language',
  type: 'choice',
  synonyms: ['Lang', 'Locale', 'لغة'],
  mayHaveDefault: true,
  choices: {
    labelsIn: ({ reports }) => reports.customers.choices.language,
    synonyms: {
      en: ['إنكليزي', 'الإنكليزية', 'إنجليزي'],
      ar: ['عربي'],
      ckb: ['Kurdish', 'Sorani', 'ku', 'كردي', 'الكردية', 'کوردی', 'سۆرانی'],
    },
  },
};

export const OUTLET: Field<'outletId'> = {
  key: 'outletId',
  type: 'code',
  synonyms: ['Outlet code', 'Branch ID', 'Branch code', 'Outlet', 'Branch', 'رمز الفرع', 'الفرع'],
  mayHaveDefault: true,
};
