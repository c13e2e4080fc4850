import type { Endpoint } from '@tajir/contracts';
import { auditWords } from '../../src/modules/reports/audit-log/audit-words';
import type { Db } from '../../src/platform/database/database';
import { TARGET } from './actors';

/** Reports are read by POST. */
const READING = /^(list|get|count|search)/;

/** Writes and downloads that leave no entry on purpose. */
const UNAUDITED = [
  // One's own view of things.
  'selectMerchant',
  'markNotificationRead',
  'markAllNotificationsRead',
  // Steps that the entry of their outcome stands for.
  'adjustBulkImport',
  'tryImportMapping',
  'uploadProductImage',
  // Blank forms, and what the caller has uploaded or saved.
  'downloadBulkTemplate',
  'downloadBulkProblems',
  'downloadBulkRows',
  'downloadFeedTemplate',
  'downloadImportProblems',
  'downloadImportProfile',
];

/** Their cases alter nothing, so as to leave the other cases alone. */
const ALTER_NOTHING = [
  'updateAccount',
  'updateTeamMember',
  'updateImportProfile',
  'updateNotification',
];

export function mustBeAudited(name: string, { method, permission, response }: Endpoint): boolean {
  if (permission === 'public' || READING.test(name)) return false;
  if (UNAUDITED.includes(name) || ALTER_NOTHING.includes(name)) return false;
  return method !== 'GET' || response === 'file';
}

const CONTAINERS = ['before', 'after', 'eq', 'in'];

/** A word of the wire, such as `posRolls` or `PENDING`, and not a name or a code. */
const WIRE_WORD = /^([a-z][a-zA-Z_]+|[A-Z_]{5,})$/;

function* fieldsIn(value: unknown, field = ''): Generator<[string, unknown]> {
  if (field) yield [field, value];
  if (Array.isArray(value)) for (const item of value) yield* fieldsIn(item, field);
  else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      yield* fieldsIn(inner, CONTAINERS.includes(key) ? field : key);
    }
  }
}

/** What the log would show by its wire name. */
export async function wordlessDetails(db: Db): Promise<string[]> {
  const words = auditWords('ar');
  const wordless = new Set<string>();
  for (const { details } of await db.selectFrom('audit_log').select('details').execute()) {
    for (const [field, value] of fieldsIn(details)) {
      if (words.label(field) === field) wordless.add(field);
      const isWireWord =
        typeof value === 'string' && WIRE_WORD.test(value) && value !== TARGET.merchantId;
      if (isWireWord && words.value(field, value) === value) wordless.add(`${field}: ${value}`);
    }
  }
  return [...wordless].toSorted();
}
