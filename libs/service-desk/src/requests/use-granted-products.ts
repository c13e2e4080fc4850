import { refreshSession } from '@tajir/auth-session';
import type { MerchantNotification } from '@tajir/contracts';
import { useEffect } from 'react';

const isCompletion = (notification: MerchantNotification) =>
  notification.kind === 'requestDecided' && notification.values.status === 'COMPLETED';

/** A completed request may have switched a product on, and the sidebar must follow. */
export function useGrantedProducts(notifications: MerchantNotification[] = []): void {
  const latestId = notifications.find(isCompletion)?.id;
  useEffect(() => {
    if (latestId) void refreshSession();
  }, [latestId]);
}
