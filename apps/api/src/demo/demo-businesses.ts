import type { Insertable } from 'kysely';
import type {
  InstitutionsTable,
  MerchantsTable,
} from '../platform/database/tables/merchant-tables';

// Every name and number in the demo is invented.

export const DEMO_INSTITUTIONS = {
  DEMO: {
    env: 'demo',
    name: 'Two Rivers Bank',
    support_phone: '+9647700000100',
  },
  OTHER: {
    env: 'other',
    name: 'Zagros Payments',
    support_phone: '+9647500000200',
    colour: '#7a2e4d',
  },
} satisfies Record<string, Omit<Insertable<InstitutionsTable>, 'code'>>;

export type DemoInstitutionCode = keyof typeof DEMO_INSTITUTIONS;

export interface DemoOutlet {
  code: string;
  name: string;
  /** How busy it is beside its merchant's other outlets. */
  weight: number;
  city?: string;
  address?: string;
  isOnline?: true;
  hasWallet?: true;
}

/** What a merchant's days look like. */
export interface Trade {
  salesPerDay: number;
  /** The range of a sale, in dinars. */
  smallestSale: number;
  largestSale: number;
  /** The shares of sales that are in dollars, and that are later refunded. */
  dollarShare: number;
  refundShare: number;
  mdrBasisPoints: bigint;
}

export interface DemoMerchant {
  institution: DemoInstitutionCode;
  code: string;
  name: string;
  setup: Partial<Insertable<MerchantsTable>>;
  chainCode?: string;
  /** For a SUB merchant, its MAIN. */
  main?: DemoMerchant;
  outlets: DemoOutlet[];
  /** Absent for a merchant with no transactions. */
  trade?: Trade;
}

export const MARKET: DemoMerchant = {
  institution: 'DEMO',
  code: '100000001',
  name: 'أسواق النخيل',
  chainCode: 'C110',
  setup: {
    business_type: 'corporate',
    group_code: 'G100',
    eligible_currencies: ['IQD', 'USD'],
    is_invoicing_enabled: true,
    is_refund_enabled: true,
    is_merged_payment_enabled: true,
    is_analytics_enabled: true,
    is_ecommerce_enabled: true,
  },
  outlets: [
    {
      code: '100001',
      name: 'Al-Mansour',
      weight: 5,
      city: 'بغداد',
      address: 'شارع 14 رمضان',
      hasWallet: true,
    },
    {
      code: '100002',
      name: 'فرع الكرادة',
      weight: 4,
      city: 'بغداد',
      address: 'الكرادة داخل',
      hasWallet: true,
    },
    {
      code: '100003',
      name: 'Basra Corniche',
      weight: 3,
      city: 'البصرة',
      address: 'شارع الكورنيش',
      hasWallet: true,
    },
    {
      code: '100004',
      name: 'فرۆشگای گوڵی هەولێر',
      weight: 2,
      city: 'أربيل',
      address: 'شارع 60 متري',
    },
    { code: '100005', name: 'Online store', weight: 2, isOnline: true },
  ],
  trade: {
    salesPerDay: 48,
    smallestSale: 3000,
    largestSale: 450_000,
    dollarShare: 0.06,
    refundShare: 0.025,
    mdrBasisPoints: 100n,
  },
};

export const FUEL: DemoMerchant = {
  institution: 'DEMO',
  code: '100000002',
  name: 'محطات الفرات للوقود',
  chainCode: 'C210',
  setup: { business_type: 'corporate', group_code: 'G200', is_gas_station: true },
  outlets: [
    {
      code: '200001',
      name: 'محطة وقود الكرادة',
      weight: 4,
      city: 'بغداد',
      address: 'الكرادة خارج',
      hasWallet: true,
    },
    {
      code: '200002',
      name: 'محطة طريق المطار',
      weight: 3,
      city: 'بغداد',
      address: 'طريق المطار',
      hasWallet: true,
    },
    {
      code: '200003',
      name: 'Najaf Highway',
      weight: 2,
      city: 'النجف',
      address: 'طريق النجف – كربلاء',
      hasWallet: true,
    },
  ],
  trade: {
    salesPerDay: 26,
    smallestSale: 10_000,
    largestSale: 90_000,
    dollarShare: 0,
    refundShare: 0.004,
    mdrBasisPoints: 50n,
  },
};

export const BOOKS: DemoMerchant = {
  institution: 'DEMO',
  code: '100000003',
  name: 'مكتبة دجلة',
  setup: {
    business_type: 'proprietorship',
    group_code: 'G300',
    eligible_currencies: ['IQD', 'USD'],
  },
  outlets: [{ code: '300001', name: 'فرع المنصور', weight: 1 }],
};

/** The bookshop starts with no transactions; the sample file gives it these. */
export const SAMPLE_TRADE: Trade = {
  salesPerDay: 9,
  smallestSale: 5000,
  largestSale: 200_000,
  dollarShare: 0.08,
  refundShare: 0.04,
  mdrBasisPoints: 100n,
};

const CAFE_TRADE: Trade = {
  salesPerDay: 3,
  smallestSale: 2000,
  largestSale: 45_000,
  dollarShare: 0,
  refundShare: 0.005,
  mdrBasisPoints: 100n,
};

export const CAFES: DemoMerchant = {
  institution: 'DEMO',
  code: '100000900',
  name: 'مقاهي الرشيد',
  chainCode: 'C910',
  setup: { business_type: 'corporate', group_code: 'G900', is_analytics_enabled: true },
  outlets: [
    { code: '190001', name: 'Al-Rasheed Street', weight: 1, city: 'بغداد', address: 'شارع الرشيد' },
  ],
  trade: CAFE_TRADE,
};

export const BASRA_CAFE: DemoMerchant = {
  institution: 'DEMO',
  code: '100000901',
  name: 'مقهى الرشيد في البصرة',
  chainCode: 'C910',
  setup: CAFES.setup,
  main: CAFES,
  outlets: [{ code: '190101', name: 'Al-Ashar', weight: 1, city: 'البصرة', address: 'العشار' }],
  trade: CAFE_TRADE,
};

/** Shares the market's merchant ID and an outlet ID, which are unique only within an institution. */
const PHARMACY: DemoMerchant = {
  institution: 'OTHER',
  code: '100000001',
  name: 'دەرمانخانەی سلێمانی',
  chainCode: 'C110',
  setup: { business_type: 'proprietorship', group_code: 'G100' },
  outlets: [
    { code: '100001', name: 'Salim Street', weight: 1, city: 'السليمانية', address: 'شارع سالم' },
  ],
  trade: {
    salesPerDay: 4,
    smallestSale: 2000,
    largestSale: 120_000,
    dollarShare: 0,
    refundShare: 0.01,
    mdrBasisPoints: 125n,
  },
};

export const DEMO_MERCHANTS = [MARKET, FUEL, BOOKS, CAFES, BASRA_CAFE, PHARMACY];
