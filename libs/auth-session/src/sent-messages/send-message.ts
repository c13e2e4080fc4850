import { ApiError, call } from '@tajir/api-client';
import { ACCOUNT_RULES, accountEndpoints, type Application } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { waitFromNow, type ResendWait } from '../state/resend-wait';

export const MESSAGE_KINDS = ['verificationLink', 'resetLink', 'code'] as const;

export interface Message {
  kind: (typeof MESSAGE_KINDS)[number];
  /** An email address or, for a code, a phone number. */
  recipient: string;
}

function request({ kind, recipient }: Message, application: Application) {
  const sender = { application, timestamp: Date.now() };
  switch (kind) {
    case 'verificationLink':
      return call(accountEndpoints.resendEmail, { body: { email: recipient, ...sender } });
    case 'resetLink':
      return call(accountEndpoints.sendResetLink, { body: { username: recipient } });
    case 'code':
      return call(accountEndpoints.resendCode, { body: { phoneNbr: recipient, ...sender } });
  }
}

/** Asks for a link or a code. If one has only just gone, that one serves, and the wait is its own. */
export async function sendMessage(
  message: Message,
  application: Application,
): Promise<{ isNew: boolean; wait: ResendWait }> {
  try {
    const { resendAfterSeconds } = await request(message, application);
    return { isNew: true, wait: waitFromNow(resendAfterSeconds) };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'RESEND_TOO_SOON')) throw error;
    showErrorToast(error);
    const seconds = error.retryAfterSeconds ?? ACCOUNT_RULES.resendAfterSeconds;
    return { isNew: false, wait: waitFromNow(seconds) };
  }
}
