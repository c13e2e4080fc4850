import { MerchantScope, PortalFrame, WithOutlets } from '@tajir/auth-session';
import { Outlet } from 'react-router';
import { screens } from './screens';

export default function Frame() {
  return (
    <PortalFrame screens={screens} scope={<MerchantScope />}>
      <WithOutlets>
        <Outlet />
      </WithOutlets>
    </PortalFrame>
  );
}
