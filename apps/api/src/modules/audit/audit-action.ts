import type { Messages } from '@tajir/locales';

/**
 * The kind of record and what happened to it: `import.committed`. An action exists by having words,
 * in `reports.json` under `auditLog.choices.action`, so none can reach the log without them.
 */
export type AuditAction = keyof Messages['reports']['auditLog']['choices']['action'];

type EventOf<Action, Kind extends string> = Action extends `${Kind}.${infer Event}` ? Event : never;

/** What can happen to one kind of record: `committed` is an `AuditEvent<'import'>`. */
export type AuditEvent<Kind extends string> = EventOf<AuditAction, Kind>;
