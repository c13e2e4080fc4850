import type { ApplicationStatus, MerchantSetup, ProfileChanges } from '@tajir/contracts';

export interface DemoApplication {
  status: ApplicationStatus;
  daysAgo: number;
  /** The member of staff who entered it. Without one, the owner signed up. */
  enteredBy?: string;
  /** How many of the documents that are asked for it has, from the top of the list. */
  documentCount: number;
  profile: ProfileChanges & { email: string; firstName: string; lastName: string };
}

export const DEMO_REJECTION = {
  reason: 'The copy of the ID cannot be read.',
  note: 'The photo is blurred. Please take it again in good light.',
};

export const DEMO_SETUP: MerchantSetup = {
  merchantId: '100000050',
  groupId: 'G-0050',
  eligibleCurrencies: ['IQD', 'USD'],
  services: ['isPosEnabled', 'isRefundEnabled'],
  outlets: [{ outletId: '150001', outletName: 'Corniche' }],
  merchantType: 'MAIN',
};

export const DEMO_APPLICATIONS: DemoApplication[] = [
  {
    status: 'VALIDATED',
    daysAgo: 20,
    documentCount: 6,
    profile: {
      email: 'owner@shatt-hotel.example',
      firstName: 'Layla',
      fatherName: 'Adnan',
      lastName: 'Al-Basri',
      dateOfBirth: '1979-11-02',
      businessName: 'Shatt Guest House',
      businessType: 'proprietorship',
      businessIndustry: 'travel',
    },
  },
  {
    status: 'REJECTED',
    daysAgo: 9,
    documentCount: 2,
    profile: {
      email: 'owner@qishla-cafe.example',
      firstName: 'Ammar',
      fatherName: 'Talib',
      lastName: 'Al-Janabi',
      dateOfBirth: '1994-06-21',
      businessName: 'Qishla Coffee House',
      businessType: 'individual',
      businessIndustry: 'restaurants',
    },
  },
  {
    status: 'PENDING',
    daysAgo: 7,
    documentCount: 7,
    profile: {
      email: 'owner@sinaa-electronics.example',
      firstName: 'Hussein',
      fatherName: 'Mahdi',
      lastName: 'Al-Rubaie',
      dateOfBirth: '1975-03-14',
      businessName: 'Sinaa Electronics',
      businessType: 'corporate',
      businessIndustry: 'electronics',
      shareholders: [
        { key: 'hussein', name: 'Hussein Al-Rubaie', percentage: '55' },
        { key: 'maysoon', name: 'Maysoon Al-Rubaie', percentage: '32.5' },
        { key: 'karrar', name: 'Karrar Jawad', percentage: '12.5' },
      ],
    },
  },
  {
    status: 'APPROVED',
    daysAgo: 2,
    documentCount: 6,
    profile: {
      email: 'owner@citadel-sweets.example',
      firstName: 'Dilan',
      fatherName: 'Kamaran',
      lastName: 'Rashid',
      dateOfBirth: '1988-09-30',
      businessName: 'Citadel Sweets',
      businessType: 'proprietorship',
      businessIndustry: 'groceries',
    },
  },
  {
    status: 'PENDING',
    daysAgo: 1,
    documentCount: 4,
    profile: {
      email: 'owner@yasmin-pharmacy.example',
      language: 'ar',
      firstName: 'ياسمين',
      fatherName: 'فاضل',
      lastName: 'العزاوي',
      dateOfBirth: '1990-01-17',
      businessName: 'صيدلية الياسمين',
      businessType: 'individual',
      businessIndustry: 'health',
    },
  },
  {
    status: 'PENDING',
    daysAgo: 0,
    enteredBy: 'rm@bank.example',
    documentCount: 0,
    profile: {
      email: 'director@marsh-schools.example',
      firstName: 'Suhad',
      fatherName: 'Karim',
      lastName: 'Al-Asadi',
      dateOfBirth: '1982-12-05',
      businessName: 'Marsh Schools Foundation',
      businessType: 'ngo',
      businessIndustry: 'education',
    },
  },
  {
    status: 'DRAFT',
    daysAgo: 0,
    enteredBy: 'rm@bank.example',
    documentCount: 1,
    profile: {
      email: 'owner@nineveh-tailors.example',
      firstName: 'Firas',
      lastName: 'Hanna',
      businessName: 'Nineveh Tailors',
      businessType: 'individual',
    },
  },
];
