import { useLocation, useNavigate } from 'react-router';
import * as v from 'valibot';
import { usePortal } from '../portal/portal-context';
import { ResendWait } from '../state/resend-wait';
import { MESSAGE_KINDS, sendMessage, type Message } from './send-message';

const RequestedMessage = v.object({
  message: v.object({ kind: v.picklist(MESSAGE_KINDS), recipient: v.string() }),
  wait: ResendWait,
});

/**
 * The link or code that a stranger asked for. It is kept in the tab's history, so it outlives a
 * reload, and Back returns to the form.
 */
export function useRequestedMessage() {
  const { application } = usePortal();
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const stored = v.safeParse(RequestedMessage, state);

  async function request(message: Message) {
    const { wait } = await sendMessage(message, application);
    await navigate('.', { state: { message, wait } });
  }

  const requested = stored.success && {
    ...stored.output,
    onWait: (wait: ResendWait) =>
      void navigate('.', { state: { ...stored.output, wait }, replace: true }),
  };
  return { requested, request };
}
