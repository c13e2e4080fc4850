import { fn } from 'storybook/test';

/** The arguments that every form field has. */
export const FIELD = { description: '', error: '', onChange: fn() };

export const FIELD_CONTROLS = {
  description: { control: 'text' },
  error: { control: 'text' },
} as const;
