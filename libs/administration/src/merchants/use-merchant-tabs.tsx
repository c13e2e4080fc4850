import { useSession } from '@tajir/auth-session';
import type { Permission } from '@tajir/contracts';
import type { ComponentType, ReactNode } from 'react';
import { AuditList } from '../audit/audit-list';
import { SetupTab } from '../merchant-setup/setup-tab';
import { UsersList } from '../users/users-list';
import { DocumentsTab } from './documents/documents-tab';
import type { MerchantProps } from './merchant-props';
import { OutletsTab } from './outlets/outlets-tab';
import { ProfileTab } from './profile/profile-tab';

/** The tabs that other feature libraries draw, which only the app may import. */
export interface MerchantSlots {
  Volumes: ComponentType<{ merchantId: string }>;
  Requests: ComponentType<{ merchantId: string }>;
}

interface MerchantTab {
  name:
    'profile' | 'documents' | 'users' | 'outlets' | 'volumes' | 'requests' | 'setup' | 'history';
  needs?: Permission;
  content: ReactNode;
}

/** Those that the user may open. The first is open to all staff. */
export function useMerchantTabs(
  props: MerchantProps,
  { Volumes, Requests }: MerchantSlots,
): [MerchantTab, ...MerchantTab[]] {
  const { grants } = useSession();
  const { merchantId } = props.merchant;

  const others: MerchantTab[] = [
    { name: 'documents', content: <DocumentsTab {...props} /> },
    { name: 'users', needs: 'users:manage', content: <UsersList merchantId={merchantId} /> },
    { name: 'outlets', content: <OutletsTab {...props} /> },
    { name: 'volumes', content: <Volumes merchantId={merchantId} /> },
    { name: 'requests', content: <Requests merchantId={merchantId} /> },
    { name: 'setup', needs: 'invoicing:setup', content: <SetupTab {...props} /> },
    { name: 'history', needs: 'audit:read', content: <AuditList merchantId={merchantId} /> },
  ];
  return [
    { name: 'profile', content: <ProfileTab {...props} /> },
    ...others.filter(({ needs }) => !needs || grants.includes(needs)),
  ];
}
