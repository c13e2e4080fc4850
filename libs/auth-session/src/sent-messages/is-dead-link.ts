import { ApiError } from '@tajir/api-client';

const DEAD_LINK_CODES: string[] = ['LINK_INVALID', 'LINK_EXPIRED', 'LINK_USED'];

/** Whether the link itself was refused, so that trying it again cannot help. */
export function isDeadLink(error: unknown): boolean {
  return error instanceof ApiError && DEAD_LINK_CODES.includes(error.code);
}
