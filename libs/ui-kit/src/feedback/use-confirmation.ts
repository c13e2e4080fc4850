import { useState } from 'react';
import { showErrorToast } from './toasts';

/** Drives a `ConfirmDialog` about one subject at a time: `ask(subject)`, then spread `dialog`. */
export function useConfirmation<Subject>(act: (subject: Subject) => Promise<void>) {
  // The subject stays while the dialog fades, so that its words do too.
  const [subject, setSubject] = useState<Subject>();
  const [phase, setPhase] = useState<'closed' | 'asking' | 'sending'>('closed');

  function ask(about: Subject) {
    setSubject(about);
    setPhase('asking');
  }

  async function confirm() {
    if (subject === undefined || phase !== 'asking') return;
    setPhase('sending');
    await act(subject).catch(showErrorToast);
    setPhase('closed');
  }

  const dialog = {
    opened: phase !== 'closed',
    isBusy: phase === 'sending',
    onConfirm: () => void confirm(),
    onClose: () => setPhase('closed'),
  };
  return { subject, ask, dialog };
}
