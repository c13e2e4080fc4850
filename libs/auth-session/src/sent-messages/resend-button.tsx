import { Button } from '@mantine/core';
import { inReadersDigits } from '@tajir/i18n';
import { Identifier, showErrorToast, showToast } from '@tajir/ui-kit';
import { useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { usePortal } from '../portal/portal-context';
import type { ResendWait } from '../state/resend-wait';
import { sendMessage, type Message } from './send-message';
import { useSecondsLeft } from './use-seconds-left';

const asClock = (seconds: number) =>
  inReadersDigits(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);

interface ResendButtonProps {
  message: Message;
  wait: ResendWait;
  onWait: (wait: ResendWait) => void;
}

export function ResendButton({ message, wait, onWait }: ResendButtonProps) {
  const { t } = useTranslation();
  const { application } = usePortal();
  const secondsLeft = useSecondsLeft(wait);
  const [isSending, startSending] = useTransition();
  const noun = message.kind === 'code' ? 'code' : 'link';

  async function resend() {
    const sent = await sendMessage(message, application);
    onWait(sent.wait);
    if (sent.isNew) showToast(t(`entry.resend.${noun}.done`));
  }

  return (
    <Button
      variant="default"
      size="md"
      fullWidth
      disabled={secondsLeft > 0}
      loading={isSending}
      // Disabled, yet it has to be read.
      c={secondsLeft > 0 ? 'dimmed' : undefined}
      onClick={() => startSending(() => resend().catch(showErrorToast))}
    >
      {secondsLeft > 0 ? (
        <span>
          {t(`entry.resend.${noun}.wait`)} <Identifier value={asClock(secondsLeft)} />
        </span>
      ) : (
        t(`entry.resend.${noun}.action`)
      )}
    </Button>
  );
}
