import type { ErrorCode } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { notFound, Refusal } from '../../../platform/refusal';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import { visibleOutlets } from '../../merchants';
import { inBooks, type CallersBooks } from '../../payments';
import type { BulkRow } from '../reading/bulk-row';
import type { BulkKind, FieldKey, Plan } from './bulk-kind';
import { withoutZeros } from './matching';

interface Outlet {
  id: string;
  code: string;
  name: string;
  mayInvoice: boolean;
}

/** A merchant's books, open for the kinds that belong to an outlet. */
export interface Shop {
  books: CallersBooks;
  language: Language;
  /** Those that the caller may see. */
  outlets: Outlet[];
}

/** Makes a kind's `withPlan`, which holds the merchant's books while the plan is in use. */
export function inShop<Key extends FieldKey>(
  whenOff: ErrorCode,
  plan: (shop: Shop, rows: BulkRow<Key>[]) => Promise<Plan>,
): BulkKind<Key>['withPlan'] {
  return ({ services, caller, language }, rows, use) => {
    const { merchantId } = caller;
    if (!merchantId) throw notFound();

    return inBooks(services, { merchantId, caller }, async (books) => {
      const { trx, merchant } = books;
      if (!merchant.is_invoicing_enabled || merchant.blocked_at) throw new Refusal(whenOff);
      const outlets = await visibleOutlets(trx, caller)
        .select(['outlets.id', 'outlets.code', 'outlets.name'])
        .select('outlets.is_invoicing_enabled as mayInvoice')
        .where('merchants.id', '=', merchantId)
        .execute();
      return use(await plan({ books, language, outlets }, rows), trx);
    });
  };
}

/** By its code, by its name, or by a code that a spreadsheet has stripped of zeros. */
function outletsCalled(outlets: Outlet[], named: string): Outlet[] {
  const exact = outlets.filter(({ code }) => code === named);
  if (exact.length > 0) return exact;
  const key = wordKey(named);
  return outlets.filter(({ code, name }) => withoutZeros(code) === named || wordKey(name) === key);
}

/** A row that names no outlet goes to the caller's only one. */
export function outletOf({ outlets }: Shop, row: BulkRow): Outlet | undefined {
  const named = row.withDefaults.outletId;
  const [outlet, another] = named
    ? outletsCalled(outlets, named)
    : outlets.filter(({ mayInvoice }) => mayInvoice);
  if (outlet && !another) return outlet;
  return row.refuse('outletId', named ? 'unknownOutlet' : 'required');
}

export const outletInWords = (outlet?: Outlet) => outlet && `${outlet.code} · ${outlet.name}`;

/** An outlet without invoicing can be read, and so exported, but nothing in it can change. */
export function checkMayInvoice(row: BulkRow, outlet: Outlet): void {
  if (!outlet.mayInvoice) row.refuse('outletId', 'outletWithoutInvoicing', { name: outlet.name });
}
