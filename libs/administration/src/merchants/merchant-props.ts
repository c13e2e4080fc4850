import { useSession } from '@tajir/auth-session';
import type { MerchantDetail } from '@tajir/contracts';

/** What each part of a merchant's page is given. */
export interface MerchantProps {
  merchant: MerchantDetail;
  /** Has the page load the merchant again. */
  onChanged: () => void;
}

export const merchantPath = (merchantId: string) => `/merchants/${encodeURIComponent(merchantId)}`;

export const useMayManage = () => useSession().grants.includes('merchants:manage');
