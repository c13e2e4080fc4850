import { Alert, Button, Checkbox, Group, Select, Stack, Switch, TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, OUTLETS, phrase, within } from '../stories';
import { UiProvider } from './ui-provider';

interface ControlsArgs {
  label: string;
  disabled: boolean;
  loading: boolean;
  error: string;
  options: readonly string[];
}

/** Mantine's own controls, as `UiProvider` dresses them. It is around every story. */
export default {
  title: 'Tokens/Controls',
  subcomponents: { UiProvider },
  decorators: [within(560)],
} satisfies Meta;

type Story = StoryObj<Partial<ControlsArgs>>;

export const Buttons: Story = {
  args: { label: phrase('links.create'), disabled: false, loading: false },
  render: ({ label, ...state }) => (
    <Stack>
      {['brand', 'red'].map((colour) => (
        <Group key={colour}>
          {['filled', 'default', 'subtle'].map((variant) => (
            <Button key={variant} {...state} variant={variant} color={colour}>
              {label}
            </Button>
          ))}
        </Group>
      ))}
    </Stack>
  ),
};

export const BusyButtons: Story = { ...Buttons, args: { ...Buttons.args, loading: true } };

export const DisabledButtons: Story = { ...Buttons, args: { ...Buttons.args, disabled: true } };

export const Inputs: Story = {
  args: { label: phrase('auth.outlet'), options: OUTLETS, error: '', disabled: false },
  render: ({ options, ...field }) => (
    <Stack>
      <TextInput {...field} />
      <Select {...field} data={options} />
      <Checkbox {...field} radius="xs" defaultChecked />
      <Switch {...field} defaultChecked />
    </Stack>
  ),
};

export const FailedInputs: Story = {
  ...Inputs,
  args: { ...Inputs.args, error: phrase('validation.required') },
};

export const Notices: Story = {
  args: { label: LONG_TEXT },
  render: ({ label }) => (
    <Stack>
      {['brand', 'green', 'yellow', 'red'].map((colour) => (
        <Alert key={colour} color={colour} role="note" p="sm">
          {label}
        </Alert>
      ))}
    </Stack>
  ),
};
