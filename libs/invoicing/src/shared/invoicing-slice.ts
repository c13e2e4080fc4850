import { defineSlice } from '@tajir/auth-session';
import { NOTIFICATION_TYPES } from '@tajir/contracts';
import * as v from 'valibot';

/** What the user chose last time, which the next form starts from. */
const LastChoices = v.object({
  outletId: v.nullable(v.string()),
  currency: v.nullable(v.string()),
  notificationType: v.picklist(NOTIFICATION_TYPES),
});
type LastChoices = v.InferOutput<typeof LastChoices>;

export const invoicingSlice = defineSlice('invoicing', LastChoices, {
  outletId: null,
  currency: null,
  notificationType: 'email',
});

export function rememberChoices(choices: Partial<LastChoices>): void {
  invoicingSlice.update((last) => ({ ...last, ...choices }));
}
