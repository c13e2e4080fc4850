import type { Field } from './bulk-kind';
import { CURRENCY, EMAIL, LANGUAGE, OUTLET, PHONE } from './common-fields';

export const LINK_FIELDS = [
  {
    key: 'payerName',
    type: 'text',
    synonyms: [
      ...['Payer name', 'Name', 'Full name', 'Customer', 'Customer name', 'Client'],
      ...['اسم الدافع', 'الاسم', 'الزبون', 'اسم الزبون', 'العميل'],
    ],
  },
  PHONE,
  EMAIL,
  {
    key: 'amount',
    type: 'amount',
    synonyms: [
      'Amount due',
      'Price',
      'Total',
      'Value',
      'Sum',
      'مبلغ',
      'القيمة',
      'السعر',
      'الإجمالي',
    ],
    isRequired: true,
    mayHaveDefault: true,
  },
  CURRENCY,
  {
    key: 'description',
    type: 'lines',
    synonyms: [
      ...['Note', 'Notes', 'Purpose', 'Memo', 'Details', 'Reason'],
      ...['ملاحظة', 'ملاحظات', 'البيان', 'الغرض', 'التفاصيل'],
    ],
    mayHaveDefault: true,
  },
  {
    key: 'expiresOn',
    type: 'day',
    synonyms: ['Expiry', 'Expiry date', 'Expires', 'Due date', 'Valid until', 'تاريخ الاستحقاق'],
    mayHaveDefault: true,
  },
  {
    key: 'notificationType',
    type: 'choice',
    synonyms: ['Notification type', 'Send via', 'Share via', 'Channel', 'الإرسال'],
    mayHaveDefault: true,
    choices: {
      labelsIn: ({ bulk }) => bulk.sendBy,
      synonyms: {
        email: ['Mail', 'بريد', 'إيميل'],
        sms: ['Text', 'Text message', 'رسالة'],
        both: ['كلاهما'],
        none: ['No', 'لا', 'بدون'],
      },
    },
  },
  LANGUAGE,
  {
    key: 'type',
    type: 'choice',
    synonyms: ['Link type', 'نوع الرابط'],
    isExtra: true,
    choices: {
      labelsIn: ({ reports }) => reports.paymentLinks.choices.type,
      synonyms: { normal: ['One-time', 'Once', 'Single', 'مرة واحدة'] },
    },
  },
  { key: 'frequency', type: 'count', synonyms: ['Frequency (days)', 'Interval', 'التكرار'] },
  { key: 'count', type: 'count', synonyms: ['Installments', 'Number of payments', 'الأقساط'] },
  { key: 'startDate', type: 'day', synonyms: ['Start', 'Starts on', 'تاريخ البداية'] },
  { key: 'remindAfterDays', type: 'count', synonyms: ['Reminder'], isExtra: true },
  { key: 'cancellationDate', type: 'day', synonyms: ['Cancel on'], isExtra: true },
  OUTLET,
  {
    key: 'status',
    type: 'choice',
    synonyms: [],
    isExtra: true,
    choices: {
      labelsIn: ({ reports }) => reports.paymentLinks.choices.status,
      synonyms: { PENDING: ['Unpaid', 'Due', 'Open', 'غير مدفوع'] },
    },
  },
  { key: 'linkId', type: 'code', synonyms: [], isExtra: true },
  { key: 'url', type: 'code', synonyms: [], isExtra: true },
] as const satisfies Field[];

export type LinkKey = (typeof LINK_FIELDS)[number]['key'];
