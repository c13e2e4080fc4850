import type { Module } from '../../platform/module';
import { DELIVERY_JOBS } from './delivery-jobs';

export const notificationsModule: Module = { routes: [], jobs: Object.values(DELIVERY_JOBS) };

export { listInbox } from './inbox';
export type { EmailWords } from './message-content';
export { notifyMerchant } from './notify-merchant';
export { queueEmail, queueMessages, queueSms, type Message } from './queue-message';
