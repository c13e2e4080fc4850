import { setApiBases } from '@tajir/api-client';
import { startI18n } from '@tajir/i18n';
import { resumeSession } from '../session/session-actions';
import { restoreState } from '../state/root-store';
import { loadConfig, type ConfigResult } from './load-config';

/** One left by whatever was served from this address before would keep showing its old files. */
async function unregisterServiceWorkers() {
  try {
    const registrations = await navigator.serviceWorker.getRegistrations();
    await Promise.all(registrations.map((registration) => registration.unregister()));
  } catch {
    // Plain HTTP and blocked storage deny access to service workers, and then none can be running.
  }
}

/** Gets ready what the first screen needs: settings, texts and the persisted state. */
export async function startUp(): Promise<ConfigResult> {
  void unregisterServiceWorkers();
  const [result] = await Promise.all([loadConfig(), startI18n(), restoreState()]);
  if (result.ok) {
    setApiBases({ general: result.config.apiBase, invoicing: result.config.invoicingApiBase });
    void resumeSession();
  }
  return result;
}
