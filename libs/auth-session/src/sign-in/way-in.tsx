import { Alert, Button } from '@mantine/core';
import { IconDeviceDesktop } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isPhoneOrTablet } from '../portal/device';
import { PATHS } from '../portal/paths';
import { authSlice } from '../state/auth-slice';

/** The next step once an emailed link has done its work, on whichever device it was opened. */
export function WayIn() {
  const { t } = useTranslation();
  const auth = authSlice.useValue();

  if (isPhoneOrTablet()) {
    return (
      <Alert role="note" p="sm" icon={<IconDeviceDesktop aria-hidden />}>
        {t('entry.continueOnComputer')}
      </Alert>
    );
  }
  return (
    <Button component={Link} to={auth ? '/' : PATHS.signIn} size="md" fullWidth replace>
      {t(auth ? 'entry.continue' : 'auth.signIn')}
    </Button>
  );
}
