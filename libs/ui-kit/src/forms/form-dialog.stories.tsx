import { TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { fn } from 'storybook/test';
import { closable, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { FormDialog, DialogForm } from './form-dialog';

interface DialogArgs {
  opened: boolean;
  title: string;
  width: number;
  submitLabel: string;
  submitting: boolean;
  failure: string;
  isDestructive: boolean;
  onClose: () => void;
}

const meta = {
  title: 'Forms/FormDialog',
  subcomponents: { FormDialog, DialogForm },
  args: {
    opened: true,
    title: phrase('profile.details.edit'),
    submitLabel: phrase('common.save'),
    failure: '',
    submitting: false,
    isDestructive: false,
    width: 460,
    onClose: fn(),
  },
  decorators: [closable()],
  render: ({ submitLabel, submitting, failure, isDestructive, ...dialog }) => (
    <FormDialog {...dialog}>
      <DialogForm
        form={{ submitting, failure }}
        submitLabel={submitLabel}
        isDestructive={isDestructive}
        onCancel={dialog.onClose}
        onSubmit={(event) => {
          event.preventDefault();
          dialog.onClose();
        }}
      >
        <TextInput label={t('links.form.name')} />
      </DialogForm>
    </FormDialog>
  ),
} satisfies Meta<DialogArgs>;
export default meta;

type Story = StoryObj<DialogArgs>;

export const Editing: Story = {};

export const Sending: Story = { args: { submitting: true } };

export const Failed: Story = { args: { failure: phrase('common.offline') } };

export const Destructive: Story = {
  args: {
    isDestructive: true,
    title: phrase('profile.removal.question'),
    submitLabel: phrase('profile.removal.action'),
  },
};

export const LongText: Story = { args: { title: LONG_NAME, failure: LONG_TEXT } };
