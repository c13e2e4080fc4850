import type { Permission } from '@tajir/contracts';

/** The rows of the roles table. Who has each is read from the permissions that the server enforces. */
export const ABILITIES = [
  { permission: 'transactions:read', name: 'readTransactions' },
  { permission: 'transactions:export', name: 'exportTransactions' },
  { permission: 'books:read', name: 'readBooks' },
  { permission: 'analytics:read', name: 'readAnalytics' },
  { permission: 'invoicing:read', name: 'readInvoicing' },
  { permission: 'invoicing:sell', name: 'sell' },
  { permission: 'products:manage', name: 'manageProducts' },
  { permission: 'costs:read', name: 'readCosts' },
  { permission: 'refunds:read', name: 'readRefunds' },
  { permission: 'refunds:create', name: 'refund' },
  { permission: 'shifts:manage', name: 'manageShifts' },
  { permission: 'exceptions:resolve', name: 'resolveExceptions' },
  { permission: 'requests:read', name: 'readRequests' },
  { permission: 'requests:create', name: 'makeRequests' },
  { permission: 'requests:apply', name: 'applyForServices' },
  { permission: 'requests:account', name: 'changeAccount' },
  { permission: 'notifications:read', name: 'readNotifications' },
  { permission: 'merchants:read', name: 'readOutlets' },
  { permission: 'merchants:inspect', name: 'readBusiness' },
  { permission: 'account:manage', name: 'manageOwnAccount' },
  { permission: 'roles:read', name: 'readRoles' },
  { permission: 'team:manage', name: 'manageTeam' },
  { permission: 'audit:read', name: 'readAudit' },
  { permission: 'merchants:switch', name: 'switchMerchants' },
] as const satisfies { permission: Permission; name: string }[];
