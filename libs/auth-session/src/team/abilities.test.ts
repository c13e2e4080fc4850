import { MERCHANT_ROLES, PERMISSIONS, roleMay } from '@tajir/contracts';
import { expect, it } from 'vitest';
import { ABILITIES } from './abilities';

/** Signing in, and the steps of onboarding, which are over before there is a team. */
const UNLISTED = ['session:manage', 'phone:correct', 'applications:draft'];

/** Each goes with one that is listed: reading notifications, making a request, or selling. */
const IMPLIED = ['notifications:mark', 'requests:reply', 'advices:read', 'bulk:import'];

it('lists every permission that a merchant role has', () => {
  const held = PERMISSIONS.filter((permission) =>
    MERCHANT_ROLES.some((role) => roleMay(role, permission)),
  );
  const listed = ABILITIES.map(({ permission }) => permission);
  expect([...listed, ...UNLISTED, ...IMPLIED].sort()).toEqual(held.sort());
});
