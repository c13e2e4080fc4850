import type { RealGateway } from '@tajir/contracts';

/** Brands, which are the same in every language. */
export const GATEWAY_NAMES: Record<RealGateway, string> = {
  ixopay: 'IXOPAY',
  mpgs: 'Mastercard Gateway (MPGS)',
};
