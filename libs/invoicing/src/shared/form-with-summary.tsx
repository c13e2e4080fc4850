import { Stack } from '@mantine/core';
import { RecordColumns } from '@tajir/data-kit';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';

/** A stray Enter, or a barcode scanner's, must not send a bill. Ctrl+Enter does. */
function submitOnlyOnPurpose(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== 'Enter') return;
  const isOnPurpose = event.ctrlKey || event.metaKey;
  if (isOnPurpose || event.target instanceof HTMLInputElement) event.preventDefault();
  if (isOnPurpose) event.currentTarget.requestSubmit();
}

interface FormWithSummaryProps {
  onSubmit: ComponentProps<'form'>['onSubmit'];
  /** The card with the sums and the button. It stays in view beside the others. */
  summary: ReactNode;
  children: ReactNode;
}

export function FormWithSummary({ onSubmit, summary, children }: FormWithSummaryProps) {
  return (
    <form noValidate onSubmit={onSubmit} onKeyDown={submitOnlyOnPurpose}>
      <RecordColumns>
        <Stack gap="lg">{children}</Stack>
        <Stack pos="sticky" top="calc(var(--header-height) + 1rem)">
          {summary}
        </Stack>
      </RecordColumns>
    </form>
  );
}
