import { MerchantScope, PortalFrame, WithOutlets } from '@tajir/auth-session';
import { NotificationBell } from '@tajir/service-desk';
import { Outlet } from 'react-router';
import { screens } from './screens';

export default function Frame() {
  return (
    <PortalFrame screens={screens} scope={<MerchantScope />} bell={<NotificationBell />}>
      <WithOutlets>
        <Outlet />
      </WithOutlets>
    </PortalFrame>
  );
}
