import { useOutlets, useSelectedOutlet, useSession } from '@tajir/auth-session';
import type { Permission } from '@tajir/contracts';
import { dayInZone } from '@tajir/domain';
import { invoicingSlice } from './invoicing-slice';

/** Whose invoicing is on screen, and what the bank and the user's role allow there. */
export function useInvoicingScope() {
  const { merchantId, permissions, grants, institution } = useSession();
  const allOutlets = useOutlets();
  const selected = useSelectedOutlet();
  const last = invoicingSlice.useValue();
  if (merchantId === null || !permissions) throw new Error('Only a merchant has invoicing.');

  const isEnabledAt = (outletId: string) => permissions.enabledOutletsInvoicing.includes(outletId);
  // The session decides, since the outlets and their names may still be loading.
  const outletIds = permissions.enabledOutletsInvoicing.filter(
    (id) => !selected || selected.outletId === id,
  );
  const outlets = outletIds.map((outletId) => ({
    outletId,
    outletName: allOutlets.find((outlet) => outlet.outletId === outletId)?.outletName || outletId,
  }));
  const currencies = permissions.eligibleCurrencies;

  return {
    merchantId,
    permissions,
    institution,
    today: dayInZone(new Date(), institution.timeZone),
    may: (permission: Permission) => grants.includes(permission),
    isEnabledAt,
    /** Narrows a list or an export to the selected outlet, if there is one. */
    query: { merchantId, outletId: selected?.outletId },
    outletName: selected?.outletName,
    /** Where a new record can go. With none, nothing can be added here. */
    outlets,
    /** What a new form starts from. */
    defaults: {
      outletId: firstAmong(outletIds, [last.outletId]) ?? '',
      currency:
        firstAmong(currencies, [last.currency, institution.defaultCurrency]) ??
        institution.defaultCurrency,
      notificationType: last.notificationType,
    },
  };
}

export type InvoicingScope = ReturnType<typeof useInvoicingScope>;

/** The first of the wishes that is on offer, or else whatever is. */
function firstAmong(offered: readonly string[], wishes: readonly (string | null)[]) {
  return wishes.find((wish) => wish !== null && offered.includes(wish)) ?? offered[0];
}
