import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Email, IdParams, Instant, PersonName, Phone } from './fields';
import { RATE_LIMITS } from './limits';
import { matchFilter, pageFields, pageOf, Search, sortBy } from './lists';
import { MANAGER_ROLES } from './roles';
import { USER_STATUSES } from './users';
import { fault } from './validation';

const UserType = v.picklist(MANAGER_ROLES);

/** All that a merchant learns of who looks after it. */
const ManagerContact = v.object({
  id: v.string(),
  /** The same as `id`. */
  _id: v.string(),
  fiCode: v.string(),
  firstName: v.string(),
  lastName: v.string(),
  email: v.string(),
  phone: v.nullable(v.string()),
  userType: UserType,
});

/** A relationship manager or a representative. Its ID is also that of its user. */
export const Manager = v.object({
  ...ManagerContact.entries,
  status: v.picklist(USER_STATUSES),
  merchantCount: v.number(),
  openApplicationCount: v.number(),
  lastSignedInAt: v.nullable(Instant),
  createdAt: Instant,
});
export type Manager = v.InferOutput<typeof Manager>;

export const NewManager = v.object({
  firstName: PersonName,
  lastName: PersonName,
  email: Email,
  phone: v.nullish(v.union([v.literal(''), Phone], fault('phoneInvalid'))),
  userType: v.optional(UserType, 'relationship_manager'),
  fiCode: v.nullish(Code),
});
export type NewManager = v.InferOutput<typeof NewManager>;

/** Named by `id` or `_id`. A field that is left out stays as it is. */
const ManagerChange = v.partial(
  v.object({ ...NewManager.entries, userType: UserType, id: v.string(), _id: v.string() }),
);
export type ManagerChange = v.InferOutput<typeof ManagerChange>;

const ManagerQuery = v.object({
  ...pageFields,
  /** Part of a name, email or phone number. */
  search: Search,
  filters: v.optional(v.strictObject({ userType: matchFilter(UserType) })),
  sort: sortBy(['name', 'createdAt'], 'name'),
});
export type ManagerQuery = v.InferOutput<typeof ManagerQuery>;

/** As a successor, leaves the merchants without a manager and the applications with the admins. */
export const NOBODY = 'nobody';

const listCall = {
  method: 'GET',
  base: 'general',
  permission: 'users:read',
  query: ManagerQuery,
  response: pageOf(Manager),
} as const;

const adminCall = {
  base: 'general',
  path: '/relationManager',
  permission: 'users:manage',
  rateLimit: RATE_LIMITS.sending,
  response: Manager,
} as const;

export const managerEndpoints = {
  listManagers: defineEndpoint({
    ...listCall,
    summary: "List the institution's relationship managers and representatives",
    path: '/relationManager',
  }),

  listInstitutionManagers: defineEndpoint({
    ...listCall,
    summary: "The same list, by the code of the caller's institution",
    path: '/relationManager/fi/{fiCode}',
    params: v.object({ fiCode: Code }),
  }),

  getManager: defineEndpoint({
    summary: 'Get one manager. A merchant gets the contact details of its own',
    method: 'GET',
    base: 'general',
    path: '/relationManager/{id}',
    permission: 'merchants:read',
    params: IdParams,
    response: v.union([Manager, ManagerContact]),
  }),

  createManager: defineEndpoint({
    ...adminCall,
    summary: 'Create a manager, and email an invitation to the back office',
    method: 'POST',
    body: NewManager,
    status: 201,
  }),

  updateManager: defineEndpoint({
    ...adminCall,
    summary: 'Change a manager. A new email signs them out, and gets a new invitation',
    method: 'PATCH',
    body: ManagerChange,
  }),

  removeManager: defineEndpoint({
    summary: 'Remove a manager, and hand their merchants and open applications over',
    method: 'DELETE',
    base: 'general',
    path: '/relationManager/{id}',
    permission: 'users:manage',
    params: IdParams,
    /** Another manager's ID, or `nobody`. Needed if there is anything to hand over. */
    query: v.object({ successorId: v.optional(v.string()) }),
    response: 'empty',
  }),
};
