import * as v from 'valibot';
import { API_BASES } from './endpoint';
import { ROLES } from './roles';

const DemoAccount = v.object({
  email: v.string(),
  role: v.picklist(ROLES),
  /** The merchant or institution that the account belongs to. */
  organisation: v.string(),
});
export type DemoAccount = v.InferOutput<typeof DemoAccount>;

/** An app's `config.json`, read at run time so that one build serves any bank. */
export const AppConfig = v.object({
  apiBase: v.optional(v.string(), API_BASES.general),
  invoicingApiBase: v.optional(v.string(), API_BASES.invoicing),
  /** Limits sign-in to one institution. Without it, the account decides. */
  fiCode: v.nullish(v.string(), null),
  /** Shown until someone signs in; then their institution's own takes over. */
  branding: v.optional(
    v.object({
      name: v.optional(v.string(), 'Tajir'),
      logoUrl: v.nullish(v.string(), null),
      colour: v.nullish(v.pipe(v.string(), v.hexColor()), null),
    }),
    {},
  ),
  /** Present only in the demo: the accounts that this app's sign-in screen offers. */
  demo: v.nullish(v.object({ password: v.string(), accounts: v.array(DemoAccount) }), null),
});
export type AppConfig = v.InferOutput<typeof AppConfig>;
