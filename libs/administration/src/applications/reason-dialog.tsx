import { Textarea } from '@mantine/core';
import { DialogForm, FormDialog, useSchemaForm } from '@tajir/ui-kit';
import * as v from 'valibot';

interface ReasonFormProps {
  label: string;
  description: string;
  confirmLabel: string;
  schema: v.GenericSchema<string>;
  isDestructive?: boolean;
  onConfirm: (reason: string) => Promise<void>;
  onClose: () => void;
}

function ReasonForm({ label, description, schema, ...props }: ReasonFormProps) {
  const form = useSchemaForm({
    schema: v.object({ reason: schema }),
    initialValues: { reason: '' },
  });

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(({ reason }) => props.onConfirm(reason))}
      submitLabel={props.confirmLabel}
      onCancel={props.onClose}
      isDestructive={props.isDestructive ?? true}
    >
      <Textarea
        label={label}
        description={description}
        rows={4}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </DialogForm>
  );
}

/** Asks for the words that go with a decision, such as a rejection or a block. */
export function ReasonDialog({
  opened,
  title,
  ...form
}: ReasonFormProps & { opened: boolean; title: string }) {
  return (
    <FormDialog opened={opened} onClose={form.onClose} title={title}>
      <ReasonForm {...form} />
    </FormDialog>
  );
}
