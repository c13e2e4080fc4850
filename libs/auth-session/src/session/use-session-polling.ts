import { refreshSession } from './session-actions';
import { usePolling } from './use-polling';

/** Notices a step that the user completes elsewhere, such as a link opened on their phone. */
export function useSessionPolling(): void {
  usePolling(refreshSession);
}
