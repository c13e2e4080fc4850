import { TEAM_ROLES, type TeamAccess, type TeamMember } from '@tajir/contracts';

export type Place = Pick<TeamMember, 'role' | 'outlets'>;

/** A member's or an invitation's access as a call takes it. Null for an owner, whose is the bank's to set. */
export function accessOf({ role, outlets }: Place): TeamAccess | null {
  const teamRole = TEAM_ROLES.find((given) => given === role);
  if (!teamRole) return null;
  return { role: teamRole, outlets: outlets && outlets.map(({ outletId }) => outletId) };
}
