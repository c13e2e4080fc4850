import type { InvoicingSetup } from '@tajir/contracts';

export function gatewayValuesOf({ gatewayAccount: account, allowedAddresses }: InvoicingSetup) {
  const onlyAddress = allowedAddresses.length === 1 ? allowedAddresses[0] : undefined;
  return {
    gateway: account?.gateway ?? 'ixopay',
    address: account?.address ?? onlyAddress ?? '',
    username: account?.username ?? '',
    password: '',
    apiKey: '',
    /** Null removes the stored one. */
    callbackSecret: '' as string | null,
  };
}

export type GatewayValues = ReturnType<typeof gatewayValuesOf>;
