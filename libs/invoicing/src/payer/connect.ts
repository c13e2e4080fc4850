import { ApiError, setApiBases } from '@tajir/api-client';
import { AppConfig } from '@tajir/contracts';
import { t } from 'i18next';
import * as v from 'valibot';

/** Addresses in `config.json` are relative to the portal, which is one folder up. */
export const fromPortal = (address: string): URL => new URL(address, new URL('..', location.href));

let isConnected = false;

/** Learns where the API is. After a failure, the next call tries again. */
export async function connect(): Promise<void> {
  if (isConnected) return;
  const response = await fetch(fromPortal('config.json'), { cache: 'no-cache' });
  const { apiBase, invoicingApiBase } = v.parse(AppConfig, await response.json());
  setApiBases({ general: fromPortal(apiBase).href, invoicing: fromPortal(invoicingApiBase).href });
  isConnected = true;
}

export const isNotFound = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'NOT_FOUND';

/** A payer has no use for the technical words of a call that got no answer. */
export function describeFailure(error: unknown): string {
  if (error instanceof ApiError) return error.status ? error.message : t('common.offline');
  return t(error instanceof TypeError ? 'common.offline' : 'common.unexpectedError');
}
