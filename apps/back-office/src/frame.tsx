import { InstitutionSelector, PortalFrame, useSession } from '@tajir/auth-session';
import { Outlet } from 'react-router';
import { screens } from './screens';

export default function Frame() {
  const { grants } = useSession();
  const scope = grants.includes('institutions:select') && <InstitutionSelector />;
  return (
    <PortalFrame screens={screens} scope={scope}>
      <Outlet />
    </PortalFrame>
  );
}
