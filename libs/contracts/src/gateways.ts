import { RATE_TYPES } from '@tajir/domain';
import * as v from 'valibot';

export const GATEWAYS = ['sandbox', 'ixopay', 'mpgs'] as const;
export type GatewayName = (typeof GATEWAYS)[number];

/** Brands, which are the same in every language. */
export const GATEWAY_NAMES: Record<GatewayName, string> = {
  sandbox: 'Sandbox',
  ixopay: 'IXOPAY',
  mpgs: 'Mastercard Gateway (MPGS)',
};

/** What a payer in this currency is charged on top, as a line of its own. */
export const Surcharge = v.object({
  currency: v.string(),
  type: v.picklist(RATE_TYPES),
  value: v.string(),
});
export type Surcharge = v.InferOutput<typeof Surcharge>;
