export const APPLICATIONS = ['merchant', 'back-office'] as const;
export type Application = (typeof APPLICATIONS)[number];

export const MERCHANT_ROLES = ['owner', 'manager', 'accountant', 'cashier'] as const;
export const STAFF_ROLES = [
  'relationship_manager',
  'representative',
  'admin',
  'super_admin',
] as const;
export const ROLES = [...MERCHANT_ROLES, ...STAFF_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** Who may make each kind of call. Which merchants and outlets they reach is a matter of scope. */
const ROLES_BY_PERMISSION = {
  'session:manage': ROLES,
  'merchants:read': ROLES,
  'transactions:read': ROLES,
  'transactions:export': ROLES,
  'imports:manage': ['admin', 'super_admin'],
  'institutions:select': ['super_admin'],
} satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof ROLES_BY_PERMISSION;

export const PERMISSIONS = Object.keys(ROLES_BY_PERMISSION) as Permission[];

export function roleMay(role: Role, permission: Permission): boolean {
  const roles: readonly Role[] = ROLES_BY_PERMISSION[permission];
  return roles.includes(role);
}

/** The one application that a role signs in to. */
export function applicationOf(role: Role): Application {
  return (MERCHANT_ROLES as readonly Role[]).includes(role) ? 'merchant' : 'back-office';
}
