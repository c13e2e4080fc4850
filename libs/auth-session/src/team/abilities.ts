import type { Permission } from '@tajir/contracts';

/** The rows of the roles table. Who has each is read from the permissions that the server enforces. */
export const ABILITIES = [
  { permission: 'transactions:read', name: 'readTransactions' },
  { permission: 'transactions:export', name: 'exportTransactions' },
  { permission: 'merchants:read', name: 'readOutlets' },
  { permission: 'account:manage', name: 'manageOwnAccount' },
  { permission: 'roles:read', name: 'readRoles' },
  { permission: 'team:manage', name: 'manageTeam' },
  { permission: 'merchants:switch', name: 'switchMerchants' },
] as const satisfies { permission: Permission; name: string }[];
