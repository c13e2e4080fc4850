import type { KeyboardEvent } from 'react';

/** A stray Enter, or a barcode scanner's, must not send a bill. Ctrl+Enter does. */
export function submitOnlyOnPurpose(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter') return;
  const isOnPurpose = event.ctrlKey || event.metaKey;
  if (isOnPurpose || event.target instanceof HTMLInputElement) event.preventDefault();
  if (isOnPurpose) event.currentTarget.requestSubmit();
}
