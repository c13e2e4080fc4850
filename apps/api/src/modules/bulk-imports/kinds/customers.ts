import { CustomerFields, customersReport, LIMITS } from '@tajir/contracts';
import { customersAt, storeCustomers, type StoredCustomer } from '../../invoicing';
import { refuseRivals, type BulkRow } from '../reading/bulk-row';
import type { BulkKind, Field, Plan } from './bulk-kind';
import { EMAIL, LANGUAGE, OUTLET, PHONE } from './common-fields';
import { differences, groupBy, isSameText, outcomeOf } from './matching';
import { checkMayInvoice, inShop, outletInWords, outletOf, type Shop } from './shop';

const addressPart = { type: 'text', isRequired: true, mayHaveDefault: true } as const;

const FIELDS = [
  { key: 'firstName', type: 'text', synonyms: ['Given name', 'Forename'], isRequired: true },
  {
    key: 'lastName',
    type: 'text',
    synonyms: ['Surname', 'Family name', 'اسم العائلة', 'الاسم الأخير', 'العائلة'],
    isRequired: true,
  },
  {
    key: 'fullName',
    type: 'text',
    synonyms: ['Name', 'Customer name', 'Customer', 'الاسم', 'اسم الزبون', 'الزبون', 'اسم العميل'],
    isExtra: true,
  },
  { ...EMAIL, isRequired: true },
  { ...PHONE, isRequired: true },
  { ...addressPart, key: 'country', synonyms: ['Billing country', 'البلد'] },
  { ...addressPart, key: 'city', synonyms: ['Town', 'Billing city', 'Governorate', 'المحافظة'] },
  {
    ...addressPart,
    key: 'street',
    synonyms: ['Street address', 'Address', 'Address 1', 'العنوان'],
  },
  { ...addressPart, key: 'building', synonyms: ['Building no', 'House', 'المبنى', 'الدار'] },
  { ...addressPart, key: 'floor', synonyms: ['Floor no', 'الدور'] },
  { key: 'notes', type: 'lines', synonyms: ['Note', 'Comments', 'Remarks', 'الملاحظات'] },
  LANGUAGE,
  OUTLET,
] as const satisfies Field[];

type Key = (typeof FIELDS)[number]['key'];
type Row = BulkRow<Key>;

const CONTACTS = ['phone', 'email'] as const;

/** Up to the first space, unless that is inside a name such as عبد الله. */
const FIRST_NAME = /^((?:(?:عبد|[أا]بو|[أا]م|abdul|abd|abu)\s+)?\S+)\s*(.*)$/iu;

/** The row's fields, with a full name cut in two where it has no other. */
function givenIn({ values }: Row, stored?: StoredCustomer) {
  const { fullName, outletId: _, ...given } = values;
  if (!fullName || given.firstName) return given;
  if (given.lastName) return { ...given, firstName: fullName };
  if (stored && isSameText(fullName, `${stored.firstName} ${stored.lastName}`)) return given;
  const [, firstName, lastName] = FIRST_NAME.exec(fullName) ?? [];
  return { ...given, firstName, lastName };
}

/** The form lets customers share a phone or an email, so a row may fit several. */
function matcherOf(customers: StoredCustomer[]) {
  const byContact = CONTACTS.map((field) => ({
    field,
    holders: groupBy(customers, (customer) => `${customer.outletId} ${customer[field]}`),
  }));
  const taken = new Set<StoredCustomer>();

  return (row: Row, outletId: string): StoredCustomer[] => {
    const [byPhone = [], byEmail = []] = byContact.map(({ field, holders }) =>
      holders.get(`${outletId} ${row.values[field]}`),
    );
    const byBoth = byEmail.filter(({ phone }) => phone === row.values.phone);
    const fitting = byBoth.length > 0 ? byBoth : [...byPhone, ...byEmail];
    const same = fitting.find(
      (each) =>
        !taken.has(each) && outcomeOf(differences(each, givenIn(row, each))) === 'unchanged',
    );
    if (!same) return fitting;
    taken.add(same);
    return [same];
  };
}

async function plan(shop: Shop, rows: Row[]): Promise<Plan> {
  const match = matcherOf(await customersAt(shop.books));

  const placed = rows.flatMap((row) => {
    const outlet = outletOf(shop, row);
    if (!outlet) return [];
    const [stored, another] = match(row, outlet.id);
    if (another) row.refuse(row.values.phone ? 'phone' : 'email', 'severalCustomers');
    return [{ row, outlet, stored }];
  });
  refuseRivals(
    placed.flatMap(({ row, outlet, stored }) =>
      CONTACTS.filter((field) => row.values[field]).map((field) => {
        return { row, field, claim: stored?.id ?? `${outlet.id} ${row.values[field]}` };
      }),
    ),
  );

  const hasFullNames = rows.some(({ values }) => values.fullName);
  const changes = placed.flatMap(({ row, outlet, stored }) => {
    const input = { ...(stored ?? row.defaults), ...givenIn(row, stored) };
    if (hasFullNames && !(input.firstName && input.lastName)) {
      row.refuse('fullName', row.values.fullName ? 'oneName' : 'required');
      return [];
    }
    const parsed = row.parse(CustomerFields, input);
    if (!parsed) return [];

    const fields = { ...parsed, language: parsed.language ?? shop.language };
    const before = stored && differences(stored, fields);
    const outcome = outcomeOf(before);
    if (outcome !== 'unchanged') checkMayInvoice(row, outlet);
    const values = { ...fields, outletId: outletInWords(outlet) };
    const change = {
      fields,
      values,
      before,
      outcome,
      id: stored?.id,
      outletId: outlet.id,
    } as const;
    return row.isSound ? [{ ...change, row: row.number }] : [];
  });

  const toStore = changes.filter(({ outcome }) => outcome !== 'unchanged');
  return { verdicts: changes, store: (importId) => storeCustomers(shop.books, toStore, importId) };
}

export const customersKind: BulkKind<Key> = {
  permission: 'invoicing:sell',
  maxRows: LIMITS.bulkRows,
  fields: FIELDS,
  report: customersReport,
  withPlan: inShop('INVOICING_NOT_ENABLED', plan),
};
