import { Stack } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useEffectEvent } from 'react';
import { IN_FORM } from '../stories';
import { ConfirmedPassword } from './confirmed-password';
import { NewPasswordFields } from './new-password-fields';
import { useSchemaForm } from './use-schema-form';

interface Typed {
  newPassword: string;
  confirmation: string;
  isSent?: boolean;
}

function PasswordForm({ isSent, ...initialValues }: Typed) {
  const form = useSchemaForm({ schema: ConfirmedPassword, initialValues });
  const check = useEffectEvent(() => form.validate());
  useEffect(() => {
    if (isSent) check();
  }, [isSent]);

  return (
    <Stack>
      <NewPasswordFields form={form} />
    </Stack>
  );
}

const meta = {
  title: 'Forms/NewPasswordFields',
  subcomponents: { NewPasswordFields },
  args: { newPassword: '', confirmation: '' },
  decorators: [IN_FORM],
  render: (args) => <PasswordForm key={JSON.stringify(args)} {...args} />,
} satisfies Meta<Typed>;
export default meta;

type Story = StoryObj<Typed>;

export const Empty: Story = {};

export const Typing: Story = { args: { newPassword: 'Basra' } };

export const Accepted: Story = { args: { newPassword: 'Basra#2027', confirmation: 'Basra#2027' } };

export const Failed: Story = {
  args: { newPassword: 'Basra#2027', confirmation: 'Basra#2072', isSent: true },
};
