import {
  BUSINESS_TYPES,
  Email,
  MerchantSetup,
  PersonName,
  type FieldFault,
} from '@tajir/contracts';
import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import type { readDirectory } from '../../merchants';
import { refuseRivals, type BulkRow, type Values } from '../reading/bulk-row';
import { groupBy, withoutZeros } from './matching';
import type { MerchantKey } from './merchant-fields';

export type MerchantRow = BulkRow<MerchantKey>;

/** The rows of one merchant: one for each outlet. The first takes the faults of the whole. */
export type MerchantRows = [MerchantRow, ...MerchantRow[]];

export function indexDirectory(directory: Awaited<ReturnType<typeof readDirectory>>) {
  const { merchants, outlets, managers } = directory;
  return {
    merchants: new Map(merchants.map((merchant) => [merchant.code, merchant])),
    byBareCode: new Map(merchants.map((merchant) => [withoutZeros(merchant.code), merchant])),
    outlets: new Map(outlets.map((outlet) => [outlet.code, outlet])),
    outletsOf: groupBy(outlets, ({ merchantCode }) => merchantCode),
    managers,
  };
}
export type Directory = ReturnType<typeof indexDirectory>;

const Business = v.object({
  businessName: PersonName,
  businessType: v.optional(v.picklist(BUSINESS_TYPES)),
  businessEmail: v.optional(Email),
  businessPhoneNumber: v.optional(v.string()),
  ownerEmail: v.optional(Email),
  language: v.optional(v.picklist(LANGUAGES)),
});

export const refuseAsForm = (row: MerchantRow, path: MerchantKey, fault: FieldFault) =>
  row.report(path, { path, fault, expected: '' });

/** Later rows of a merchant may leave its details out, but may not give others. */
function mergedValues([first, ...others]: MerchantRows): Values<MerchantKey> {
  const merged: Values<string> = { ...first.values };
  for (const row of others) {
    const { outletId: _id, outletName: _name, ...details } = row.values;
    for (const [field, value] of Object.entries(details)) {
      if ((merged[field] ??= value) === value) continue;
      row.refuse(field as MerchantKey, 'differsFromRow', { otherRow: first.number });
    }
  }
  return { ...first.defaults, ...merged };
}

/** Those that the rows name, or else those that a feed made, or else one named after the merchant. */
function outletsOf(directory: Directory, rows: MerchantRows, code: string, businessName = '') {
  const isNamed = ({ values }: MerchantRow) => values.outletId ?? values.outletName;
  const known = directory.outletsOf.get(code) ?? [];
  if (!rows.some(isNamed)) {
    refuseRivals(rows.map((row) => ({ row, field: 'merchantId' as const, claim: code })));
  }
  if (!rows.some(isNamed) && known[0]) {
    return [{ row: rows[0], outletId: known[0].code, outletName: known[0].name }];
  }

  return rows.map((row) => {
    const { outletId = code, outletName } = row.values;
    const mayBorrowCode = rows.length === 1 && known.length === 0;
    if (!row.values.outletId && !mayBorrowCode && row.isSound) row.refuse('outletId', 'required');
    const stored = directory.outlets.get(outletId);
    if (stored && stored.merchantCode !== code) refuseAsForm(row, 'outletId', 'outletTaken');
    const padded = known.find((outlet) => withoutZeros(outlet.code) === outletId);
    if (!stored && padded) row.refuse('outletId', 'lostZeros', { stored: padded.code });
    return { row, outletId, outletName: outletName ?? stored?.name ?? businessName };
  });
}

function managerOf({ managers }: Directory, row: MerchantRow, named: string | undefined) {
  if (!named) return undefined;
  const [manager, another] = managers.filter(
    ({ email, name }) => email === named.toLowerCase() || wordKey(name) === wordKey(named),
  );
  return manager && !another ? manager : refuseAsForm(row, 'relationManager', 'notAManager');
}

/** Checks one merchant by the rules of the setup form. */
export function draftMerchant(directory: Directory, code: string, rows: MerchantRows) {
  const [first] = rows;
  const values = mergedValues(rows);
  const { mainMerchantId, eligibleCurrencies = '', services } = values;
  const outlets = outletsOf(directory, rows, code, values.businessName);
  const manager = managerOf(directory, first, values.relationManager);
  // The owner of a MAIN merchant reaches its SUBs, which so need none of their own.
  if (!values.ownerEmail && !mainMerchantId) first.refuse('ownerEmail', 'required');
  if (!values.groupId) first.refuse('groupId', 'required');

  const business = first.parse(Business, values);
  const setup = first.parse(MerchantSetup, {
    ...values,
    eligibleCurrencies: eligibleCurrencies.split(/[\s,،;|/+]+/).filter(Boolean),
    services: services?.split(','),
    outlets: business ? outlets : [{ outletId: code, outletName: code }],
    merchantType: mainMerchantId ? 'SUB' : 'MAIN',
    relationManagerId: manager?.id,
  });
  return business && setup && { ...business, setup, rows, outlets, manager };
}
export type MerchantDraft = NonNullable<ReturnType<typeof draftMerchant>>;
