import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormFailure } from './form-failure';
import classes from './forms.module.css';

interface FormDialogProps {
  opened: boolean;
  title: string;
  onClose: () => void;
  /** False while it shows something that a stray Escape must not lose. */
  isDismissible?: boolean;
  /** In pixels. */
  width?: number;
  /** Mounted only while the dialog is open, so a form in it starts afresh each time. */
  children: ReactNode;
}

export function FormDialog({ isDismissible = true, width = 460, ...props }: FormDialogProps) {
  return (
    <Modal
      {...props}
      size={width}
      classNames={{ content: classes.dialog }}
      centered
      withCloseButton={false}
      closeOnClickOutside={false}
      closeOnEscape={isDismissible}
    />
  );
}

interface DialogFormProps {
  form: { submitting: boolean; failure?: string };
  onSubmit: ComponentProps<'form'>['onSubmit'];
  /** "Save", unless the form does something else. */
  submitLabel?: string;
  onCancel?: () => void;
  /** For a form that itself cancels something, where "Cancel" could mean either. */
  cancelLabel?: string;
  isDestructive?: boolean;
  children: ReactNode;
}

/** A short form with its failure and its buttons. */
export function DialogForm(props: DialogFormProps) {
  const { form, onSubmit, submitLabel, onCancel, isDestructive = false, children } = props;
  const { t } = useTranslation();

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <FormFailure>{form.failure}</FormFailure>
        {children}
      </Stack>
      <Group justify="flex-end" gap="xs" className={classes.buttons}>
        {onCancel && (
          <Button variant="default" onClick={onCancel} disabled={form.submitting}>
            {props.cancelLabel ?? t('common.cancel')}
          </Button>
        )}
        <Button type="submit" color={isDestructive ? 'red' : undefined} loading={form.submitting}>
          {submitLabel ?? t('common.save')}
        </Button>
      </Group>
    </form>
  );
}
