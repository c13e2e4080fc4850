import type { Field } from './bulk-kind';
import { EMAIL, LANGUAGE, PHONE } from './common-fields';

export const MERCHANT_FIELDS = [
  {
    key: 'merchantId',
    type: 'code',
    synonyms: ['MID', 'Merchant number', 'Merchant no', 'Merchant code', 'رمز التاجر'],
    isRequired: true,
  },
  {
    key: 'businessName',
    type: 'text',
    synonyms: ['Merchant name', 'Trade name', 'DBA name', 'Name', 'اسم التاجر', 'اسم النشاط'],
    isRequired: true,
  },
  {
    key: 'ownerEmail',
    type: 'email',
    synonyms: ['Owner email', 'Contact email', 'Email', 'البريد الإلكتروني', ...EMAIL.synonyms],
    isRequired: true,
  },
  {
    key: 'groupId',
    type: 'code',
    synonyms: ['Group', 'Group code', 'المجموعة', 'رمز المجموعة'],
    isRequired: true,
    mayHaveDefault: true,
  },
  {
    key: 'eligibleCurrencies',
    type: 'code',
    synonyms: ['Eligible currencies', 'Currency', 'العملة'],
    mayHaveDefault: true,
  },
  {
    key: 'services',
    type: 'choices',
    synonyms: [],
    mayHaveDefault: true,
    choices: {
      labelsIn: ({ review }) => review.services,
      synonyms: {
        isPosEnabled: ['POS'],
        isAnalyticsEnabled: ['Analytics'],
        isGasStation: ['Fuel'],
      },
    },
  },
  { key: 'outletId', type: 'code', synonyms: ['Outlet code', 'Branch ID', 'رمز الفرع'] },
  { key: 'outletName', type: 'text', synonyms: ['Outlet', 'Branch name', 'Branch', 'الفرع'] },
  {
    key: 'businessType',
    type: 'choice',
    synonyms: ['Legal form'],
    mayHaveDefault: true,
    choices: { labelsIn: ({ applicationWords }) => applicationWords.businessTypes },
  },
  { key: 'businessEmail', type: 'email', synonyms: [] },
  {
    key: 'businessPhoneNumber',
    type: 'phone',
    synonyms: ['Phone', 'رقم الهاتف', ...PHONE.synonyms],
  },
  { key: 'mainMerchantId', type: 'code', synonyms: ['Main merchant ID', 'Parent merchant ID'] },
  { key: 'relationManager', type: 'text', synonyms: ['RM', 'RM email'], mayHaveDefault: true },
  LANGUAGE,
  {
    key: 'status',
    type: 'choice',
    synonyms: [],
    isExtra: true,
    choices: { labelsIn: ({ reports }) => reports.merchants.choices.status },
  },
] as const satisfies Field[];

export type MerchantKey = (typeof MERCHANT_FIELDS)[number]['key'];
