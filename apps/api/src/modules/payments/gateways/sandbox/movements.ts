import { randomBytes } from 'node:crypto';
import type { Db } from '../../../../platform/database/database';
import { defineEvent } from '../../../../platform/events';
import type { Services } from '../../../../platform/services';

/** The sandbox has made a charge or a refund, which now waits to be settled. */
export const sandboxMovedMoney = defineEvent<{ services: Services; trx: Db }>();

export const inventReference = () => `SBX-${randomBytes(8).toString('hex').toUpperCase()}`;
