import { applicationOf, type AppConfig, type Application, type Role } from '@tajir/contracts';
import {
  BOOKS,
  CAFES,
  DEMO_INSTITUTIONS,
  FUEL,
  MARKET,
  type DemoInstitutionCode,
  type DemoMerchant,
} from './demo-businesses';

export const DEMO_PASSWORD = 'Demo#2026pass';

export interface DemoAccount {
  email: string;
  role: Role;
  name: [first: string, last: string];
  organisation: string;
  institution?: DemoInstitutionCode;
  merchant?: DemoMerchant;
  outletCodes?: string[];
  assignedMerchants?: DemoMerchant[];
}

const of = (merchant: DemoMerchant) => ({
  merchant,
  institution: merchant.institution,
  organisation: merchant.name,
});

const at = (institution: DemoInstitutionCode) => ({
  institution,
  organisation: DEMO_INSTITUTIONS[institution].name,
});

export const DEMO_ACCOUNTS: DemoAccount[] = [
  { email: 'owner@market.example', role: 'owner', name: ['Zainab', 'Al-Saadi'], ...of(MARKET) },
  {
    email: 'cashier@market.example',
    role: 'cashier',
    name: ['Haider', 'Jassim'],
    outletCodes: ['100001'],
    ...of(MARKET),
  },
  { email: 'owner@fuel.example', role: 'owner', name: ['Mustafa', 'Al-Obaidi'], ...of(FUEL) },
  { email: 'owner@books.example', role: 'owner', name: ['Noor', 'Abdullah'], ...of(BOOKS) },
  { email: 'owner@cafes.example', role: 'owner', name: ['Ali', 'Al-Janabi'], ...of(CAFES) },
  { email: 'admin@bank.example', role: 'admin', name: ['Sara', 'Kadhim'], ...at('DEMO') },
  { email: 'checker@bank.example', role: 'admin', name: ['Omar', 'Al-Tamimi'], ...at('DEMO') },
  {
    email: 'rm@bank.example',
    role: 'relationship_manager',
    name: ['Rusul', 'Hameed'],
    assignedMerchants: [MARKET, BOOKS],
    ...at('DEMO'),
  },
  {
    email: 'rep@bank.example',
    role: 'representative',
    name: ['Karrar', 'Al-Musawi'],
    assignedMerchants: [CAFES],
    ...at('DEMO'),
  },
  { email: 'admin@other.example', role: 'admin', name: ['Shilan', 'Aziz'], ...at('OTHER') },
  {
    email: 'super@bank.example',
    role: 'super_admin',
    name: ['Yousif', 'Salman'],
    organisation: 'Tajir',
  },
];

/** What an app's sign-in screen offers with one click. */
/** A sign-in that is limited to one institution offers only those whom it would let in. */
export function demoSignInOffer(app: Application, fiCode: string | null): AppConfig['demo'] {
  const mayEnter = ({ role, institution }: DemoAccount) =>
    applicationOf(role) === app && (!fiCode || !institution || institution === fiCode);
  const accounts = DEMO_ACCOUNTS.filter(mayEnter).map(({ email, role, organisation }) => ({
    email,
    role,
    organisation,
  }));
  return { password: DEMO_PASSWORD, accounts };
}
