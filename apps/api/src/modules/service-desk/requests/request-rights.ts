import { isWorkRequest, permissionToRequest, type RequestAction } from '@tajir/contracts';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import type { RequestRow } from './request-rows';

export const isStaff = (caller: Caller) => callerMay(caller, 'requests:handle');

function staffActions(caller: Caller, row: RequestRow): RequestAction[] {
  if (!isWorkRequest(row.type) && !callerMay(caller, 'requests:grant')) return ['reply'];
  if (row.type !== 'ibanChange') return ['reply', 'reject', 'complete'];
  if (!row.approved_by) return ['reply', 'reject', 'approve'];
  return row.approved_by === caller.userId ? ['reply', 'reject'] : ['reply', 'reject', 'complete'];
}

/** What the caller may do with a request while it is pending. */
export function actionsOn(caller: Caller, row: RequestRow): RequestAction[] {
  if (isStaff(caller)) return staffActions(caller, row);
  return callerMay(caller, permissionToRequest(row.type)) ? ['reply', 'cancel'] : [];
}
