import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

/** Keeps a failure in sight after its toast, which has already announced it, is gone. */
export function FormFailure({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <Alert color="red" role="note" p="sm">
      {children}
    </Alert>
  );
}
