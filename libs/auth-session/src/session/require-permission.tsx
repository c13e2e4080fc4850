import { IconLock } from '@tabler/icons-react';
import type { Permission } from '@tajir/contracts';
import { EmptyState } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WayBack } from '../portal/way-back';
import { useSession } from './use-session';

interface RequirePermissionProps {
  permission: Permission;
  children: ReactNode;
}

/** Spares the user a screen whose every call the server would refuse. */
export function RequirePermission({ permission, children }: RequirePermissionProps) {
  const { t } = useTranslation();
  const { grants } = useSession();
  if (grants.includes(permission)) return children;

  return (
    <EmptyState
      isPage
      icon={IconLock}
      title={t('shell.forbidden')}
      description={t('errors.FORBIDDEN')}
      action={<WayBack />}
    />
  );
}
