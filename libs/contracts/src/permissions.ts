import { ADMIN_ROLES, MERCHANT_ROLES, ROLES, STAFF_ROLES, type Role } from './roles';
import { APPLICANT_STAGES, STAGES, type Stage } from './stages';

interface Grant {
  roles: readonly Role[];
  /** Without this, only an active account has the permission. */
  stages?: readonly Stage[];
}

const ALL_BUT_CASHIERS = ROLES.filter((role) => role !== 'cashier');

/** Who may make each kind of call. Which merchants and outlets they reach is a matter of scope. */
const GRANTS = {
  'session:manage': { roles: ROLES, stages: STAGES },
  'account:manage': { roles: ROLES, stages: STAGES },
  'phone:correct': { roles: ['owner'], stages: ['verifyEmail', 'verifyPhone'] },

  /** Filling in an application: one's own or, for staff, one on a merchant's behalf. */
  'applications:draft': {
    roles: ['owner', ...STAFF_ROLES],
    stages: [...APPLICANT_STAGES, 'active'],
  },
  'applications:list': { roles: STAFF_ROLES },
  'applications:decide': { roles: ADMIN_ROLES },

  'merchants:read': { roles: ROLES },
  /** A merchant's record. Its documents and the bank's notes need `merchants:oversee`. */
  'merchants:inspect': { roles: ['owner', ...STAFF_ROLES] },
  'merchants:oversee': { roles: STAFF_ROLES },
  'merchants:manage': { roles: ADMIN_ROLES },
  'merchants:switch': { roles: ['owner'] },
  'roles:read': { roles: MERCHANT_ROLES },
  'team:manage': { roles: ['owner'] },
  'transactions:read': { roles: ROLES },
  'transactions:export': { roles: ROLES },
  /** Payouts, statements, the tax export, wallets and exceptions. */
  'books:read': { roles: ALL_BUT_CASHIERS },
  'exceptions:resolve': { roles: ['owner', 'manager', ...STAFF_ROLES] },
  'analytics:read': { roles: ALL_BUT_CASHIERS },
  'balances:manage': { roles: ADMIN_ROLES },
  'reports:institution': { roles: STAFF_ROLES },
  'worklist:read': { roles: STAFF_ROLES },
  'shifts:manage': { roles: ['owner', 'manager'] },
  'notifications:read': { roles: [...MERCHANT_ROLES, ...ADMIN_ROLES] },
  'notifications:mark': { roles: MERCHANT_ROLES },
  'notifications:manage': { roles: ADMIN_ROLES },

  'invoicing:read': { roles: ROLES },
  /** Customers, orders and links. */
  'invoicing:sell': { roles: ['owner', 'manager', 'cashier'] },
  'invoicing:setup': { roles: ADMIN_ROLES },
  'products:manage': { roles: ['owner', 'manager'] },
  'costs:read': { roles: ALL_BUT_CASHIERS },
  'refunds:read': { roles: ALL_BUT_CASHIERS },
  'refunds:create': { roles: ['owner', 'manager'] },

  'requests:read': { roles: ROLES },
  'requests:create': { roles: ['owner', 'manager', 'cashier'] },
  'requests:reply': { roles: ['owner', 'manager', 'cashier', ...STAFF_ROLES] },
  /** Applying for a product. */
  'requests:apply': { roles: ['owner', 'manager'] },
  /** Asking for another IBAN or merchant ID. */
  'requests:account': { roles: ['owner'] },
  'requests:handle': { roles: STAFF_ROLES },
  /** Deciding on a product, an IBAN or a merchant ID. */
  'requests:grant': { roles: ADMIN_ROLES },
  /** Whole IBANs, and the bank advices that show them. */
  'advices:read': { roles: ['owner', ...STAFF_ROLES] },

  'users:read': { roles: STAFF_ROLES },
  'users:manage': { roles: ADMIN_ROLES },
  /** Any file of records. Each kind needs its own permission too. */
  'bulk:import': { roles: ['owner', 'manager', 'cashier', ...ADMIN_ROLES] },
  'merchants:import': { roles: ADMIN_ROLES },
  'imports:manage': { roles: ADMIN_ROLES },
  'rates:manage': { roles: ADMIN_ROLES },
  'audit:read': { roles: ['owner', ...ADMIN_ROLES] },
  'legal:manage': { roles: ADMIN_ROLES },
  'institution:configure': { roles: ADMIN_ROLES },
  /** Creating institutions, and inviting their admins. */
  'institutions:manage': { roles: ['super_admin'] },
  'institutions:select': { roles: ['super_admin'] },
} satisfies Record<string, Grant>;

export type Permission = keyof typeof GRANTS;

export const PERMISSIONS = Object.keys(GRANTS) as Permission[];

export function roleMay(role: Role, permission: Permission): boolean {
  const grant: Grant = GRANTS[permission];
  return grant.roles.includes(role);
}

export function stageMay(stage: Stage, permission: Permission): boolean {
  const { stages = ['active'] }: Grant = GRANTS[permission];
  return stages.includes(stage);
}
