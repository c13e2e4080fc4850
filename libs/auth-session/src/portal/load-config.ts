import { AppConfig } from '@tajir/contracts';
import * as v from 'valibot';

export type ConfigResult =
  | { ok: true; config: AppConfig }
  | { ok: false; fault: 'unreachable' | 'unreadable' }
  | { ok: false; fault: 'invalid'; field: string };

/** Reads the `config.json` beside the app's `index.html`. */
export async function loadConfig(): Promise<ConfigResult> {
  const response = await fetch('config.json', { cache: 'no-cache' }).catch(() => undefined);
  if (!response) return { ok: false, fault: 'unreachable' };

  const json: unknown = response.ok ? await response.json().catch(() => undefined) : undefined;
  const result = v.safeParse(AppConfig, json);
  if (result.success) return { ok: true, config: result.output };

  const field = v.getDotPath(result.issues[0]);
  return field ? { ok: false, fault: 'invalid', field } : { ok: false, fault: 'unreadable' };
}
