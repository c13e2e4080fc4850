import type { NewRequest, RequestStatus } from '@tajir/contracts';

const [OWNER, CASHIER, FUEL_OWNER] = [
  'owner@market.example',
  'cashier@market.example',
  'owner@fuel.example',
];
const [ADMIN, MANAGER] = ['admin@bank.example', 'rm@bank.example'];

export interface DemoRequest {
  by: string;
  daysAgo: number;
  /** Maintenance is asked for the outlet's first terminal, and a refund for part of a late sale. */
  request: NewRequest;
  thread?: { by: string; message?: string; status?: RequestStatus }[];
}

/** At a bank that does not exist. */
export const DEMO_IBAN = 'IQ48TEST001000000420117';

export const DEMO_REQUESTS: DemoRequest[] = [
  {
    by: OWNER,
    daysAgo: 26,
    request: {
      requestType: 'newPos',
      outletId: '100003',
      quantity: 1,
      message: 'We are opening another till before the holidays.',
    },
    thread: [
      { by: MANAGER, message: 'Our technician can come tomorrow morning. Does that suit you?' },
      { by: OWNER, message: 'Yes, any time after nine.' },
      { by: ADMIN, status: 'COMPLETED', message: 'Installed and tested.' },
    ],
  },
  {
    by: OWNER,
    daysAgo: 17,
    request: {
      requestType: 'service',
      serviceType: 'receipt',
      outletId: '100002',
      message: 'نرجو طباعة اسم «النخيل إكسبرس» على إيصالات هذا الفرع.',
    },
    thread: [
      {
        by: ADMIN,
        status: 'REJECTED',
        message: 'يجب أن يطابق الاسم شهادة التسجيل. أرسلوا طلباً جديداً بعد تسجيل الاسم التجاري.',
      },
    ],
  },
  {
    by: FUEL_OWNER,
    daysAgo: 11,
    request: { requestType: 'posRolls', outletId: '200001', quantity: 100 },
    thread: [{ by: ADMIN, status: 'COMPLETED', message: 'سُلّمت اللفائف إلى مدير المحطة.' }],
  },
  {
    by: OWNER,
    daysAgo: 8,
    request: { requestType: 'posRolls', outletId: '100004', quantity: 20 },
    thread: [{ by: OWNER, status: 'CANCELED', message: 'We found a full box in the store room.' }],
  },
  {
    by: FUEL_OWNER,
    daysAgo: 4,
    request: { requestType: 'ibanChange', message: 'نقلنا حساب الشركة إلى فرع آخر.' },
    thread: [{ by: 'checker@bank.example', status: 'COMPLETED' }],
  },
  {
    by: OWNER,
    daysAgo: 3,
    request: {
      requestType: 'posMaintenance',
      outletId: '100001',
      message: 'The printer feeds the paper, but the receipt comes out blank.',
    },
    thread: [
      { by: MANAGER, message: 'Could you try the roll the other way up? Only one side prints.' },
      { by: OWNER, message: 'We tried both ways, and a new roll. Still blank.' },
    ],
  },
  {
    by: CASHIER,
    daysAgo: 2,
    request: { requestType: 'posRolls', outletId: '100001', quantity: 40 },
    thread: [
      { by: MANAGER, message: 'They go out with the next delivery. Who will sign for them?' },
    ],
  },
  {
    by: FUEL_OWNER,
    daysAgo: 2,
    request: { requestType: 'analytics', message: 'نريد مقارنة أداء المحطات شهرياً.' },
  },
  {
    by: OWNER,
    daysAgo: 1,
    request: {
      requestType: 'refundSale',
      outletId: '100002',
      message: 'The customer returned part of the order, and no longer has the card with them.',
    },
  },
];
