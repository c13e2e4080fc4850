import { AppConfig } from '@tajir/contracts';
import * as v from 'valibot';

export type ConfigResult =
  | { ok: true; config: AppConfig }
  | { ok: false; fault: 'unreachable' | 'unreadable' }
  | { ok: false; fault: 'invalid'; field: string };

/** Reads the `config.json` beside `index.html`, for the institution that `?fiCode=` may name. */
export async function loadConfig(): Promise<ConfigResult> {
  const fiCode = new URLSearchParams(location.search).get('fiCode');
  const address = fiCode ? `config.json?fiCode=${encodeURIComponent(fiCode)}` : 'config.json';
  const response = await fetch(address, { cache: 'no-cache' }).catch(() => undefined);
  if (!response) return { ok: false, fault: 'unreachable' };

  const json: unknown = response.ok ? await response.json().catch(() => undefined) : undefined;
  const result = v.safeParse(AppConfig, json);
  if (result.success) return { ok: true, config: result.output };

  const field = v.getDotPath(result.issues[0]);
  return field ? { ok: false, fault: 'invalid', field } : { ok: false, fault: 'unreadable' };
}
