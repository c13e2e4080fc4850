import { TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { fn } from 'storybook/test';
import { DialogForm, FormDialog } from './form-dialog';

const formIn = (form: ComponentProps<typeof DialogForm>['form']) => (
  <DialogForm
    form={form}
    submitLabel="Save"
    onSubmit={(event) => event.preventDefault()}
    onCancel={fn()}
  >
    <TextInput label="First name" defaultValue="Zainab" />
  </DialogForm>
);

const meta = {
  title: 'Forms/FormDialog',
  component: FormDialog,
  args: {
    opened: true,
    title: 'Edit name',
    onClose: fn(),
    children: formIn({ submitting: false }),
  },
} satisfies Meta<typeof FormDialog>;
export default meta;

export const Editing: StoryObj<typeof meta> = {};

export const Sending: StoryObj<typeof meta> = { args: { children: formIn({ submitting: true }) } };

export const Failed: StoryObj<typeof meta> = {
  args: { children: formIn({ submitting: false, failure: 'Network Error' }) },
};
