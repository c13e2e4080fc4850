import { Input } from '@mantine/core';
import type { ReactNode } from 'react';

export interface FieldErrorProps {
  error?: ReactNode;
  'data-path'?: string;
}

/** Shows, and takes the focus for, the error of a value that has no input. Spread `getInputProps`. */
export function FieldError({ error, 'data-path': path }: FieldErrorProps) {
  return (
    <div data-path={path} tabIndex={-1} style={{ outline: 'none' }}>
      {error && <Input.Error mt={4}>{error}</Input.Error>}
    </div>
  );
}
