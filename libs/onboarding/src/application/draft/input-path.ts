import type { Draft } from './use-draft';

/** The mark by which the form finds what to focus when a field is at fault. Mantine leaves it untyped. */
export function inputPath({ form }: Draft, field: string) {
  const { 'data-path': path } = form.getInputProps(field) as { 'data-path'?: string };
  return { 'data-path': path };
}
