export const APPLICATIONS = ['merchant', 'back-office'] as const;
export type Application = (typeof APPLICATIONS)[number];

/** The roles that an owner can give. */
export const TEAM_ROLES = ['manager', 'accountant', 'cashier'] as const;

export const MERCHANT_ROLES = ['owner', ...TEAM_ROLES] as const;
export const ADMIN_ROLES = ['admin', 'super_admin'] as const;

/** The bank's staff who look after the merchants assigned to them. */
export const MANAGER_ROLES = ['relationship_manager', 'representative'] as const;
export type ManagerRole = (typeof MANAGER_ROLES)[number];

export const STAFF_ROLES = [...MANAGER_ROLES, ...ADMIN_ROLES] as const;
export const ROLES = [...MERCHANT_ROLES, ...STAFF_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** The one application that a role signs in to. */
export function applicationOf(role: Role): Application {
  return (MERCHANT_ROLES as readonly Role[]).includes(role) ? 'merchant' : 'back-office';
}
