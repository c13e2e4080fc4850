import { useSession } from '@tajir/auth-session';
import type { To } from 'react-router';

/** Links to another of a merchant's reports. Only the back office's addresses name the merchant. */
export function useReportLink(merchantId: string) {
  const isStaff = useSession().merchantId === null;

  return (pathname: string, params: Record<string, string> = {}): To => ({
    pathname,
    search: new URLSearchParams({ ...(isStaff && { merchantId }), ...params }).toString(),
  });
}
