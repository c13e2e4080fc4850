import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Email, IdParams, Instant, LinkToken, PasswordDigest, PersonName } from './fields';
import { RATE_LIMITS } from './limits';
import { pageFields, pageOf } from './lists';
import { ROLES, TEAM_ROLES } from './roles';
import { fault } from './validation';

const placeInTeam = {
  role: v.picklist(ROLES),
  /** Null for every outlet, those to come too. */
  outlets: v.nullable(v.array(v.object({ outletId: v.string(), outletName: v.string() }))),
};

export const TeamMember = v.object({
  id: v.string(),
  email: v.string(),
  firstName: v.string(),
  lastName: v.string(),
  ...placeInTeam,
  isBlocked: v.boolean(),
  hasTwoStep: v.boolean(),
  lastSignedInAt: v.nullable(Instant),
});
export type TeamMember = v.InferOutput<typeof TeamMember>;

export const Invitation = v.object({
  id: v.string(),
  email: v.string(),
  ...placeInTeam,
  expiresAt: Instant,
  isExpired: v.boolean(),
});
export type Invitation = v.InferOutput<typeof Invitation>;

export const TeamAccess = v.object({
  role: v.picklist(TEAM_ROLES),
  /** The outlets' codes, or null for every outlet. */
  outlets: v.nullable(v.pipe(v.array(Code), v.nonEmpty(fault('outletRequired')), v.maxLength(500))),
});
export type TeamAccess = v.InferOutput<typeof TeamAccess>;

const teamCall = { base: 'general', permission: 'team:manage' } as const;
const invitingCall = { ...teamCall, method: 'POST', rateLimit: RATE_LIMITS.sending } as const;
const inviteeCall = {
  method: 'POST',
  base: 'general',
  permission: 'public',
  rateLimit: RATE_LIMITS.guessing,
} as const;

/** The team is that of the merchant which the owner has selected. */
export const teamEndpoints = {
  listTeamMembers: defineEndpoint({
    ...teamCall,
    summary: "List the merchant's users",
    method: 'GET',
    path: '/team/members',
    query: v.object(pageFields),
    response: pageOf(TeamMember),
  }),

  updateTeamMember: defineEndpoint({
    ...teamCall,
    summary: "Set a member's role and outlets, with effect on their next call",
    method: 'PUT',
    path: '/team/members/{id}',
    params: IdParams,
    body: TeamAccess,
    response: TeamMember,
  }),

  removeTeamMember: defineEndpoint({
    ...teamCall,
    summary: "Remove a member's account",
    method: 'DELETE',
    path: '/team/members/{id}',
    params: IdParams,
    response: 'empty',
  }),

  listInvitations: defineEndpoint({
    ...teamCall,
    summary: 'List the invitations that have not been accepted',
    method: 'GET',
    path: '/team/invitations',
    query: v.object(pageFields),
    response: pageOf(Invitation),
  }),

  inviteTeamMember: defineEndpoint({
    ...invitingCall,
    summary: 'Email an invitation, in place of any earlier one to that address',
    path: '/team/invitations',
    body: v.object({ email: Email, ...TeamAccess.entries }),
    status: 201,
    response: Invitation,
  }),

  withdrawInvitation: defineEndpoint({
    ...teamCall,
    summary: 'Withdraw an invitation',
    method: 'DELETE',
    path: '/team/invitations/{id}',
    params: IdParams,
    response: 'empty',
  }),

  readInvitation: defineEndpoint({
    ...inviteeCall,
    summary: "Say what an invitation link's token offers",
    path: '/invitations/read',
    body: v.object({ token: LinkToken }),
    response: v.object({
      email: v.string(),
      /** For staff, the institution's. */
      businessName: v.string(),
      role: v.picklist(ROLES),
      /** Only staff are invited by name. */
      firstName: v.optional(v.string()),
      lastName: v.optional(v.string()),
    }),
  }),

  acceptInvitation: defineEndpoint({
    ...inviteeCall,
    summary: 'Create the invited account, which can then sign in',
    path: '/invitations/accept',
    body: v.object({
      token: LinkToken,
      firstName: PersonName,
      lastName: PersonName,
      password: PasswordDigest,
    }),
    status: 201,
    response: v.object({ username: v.string() }),
  }),
};
