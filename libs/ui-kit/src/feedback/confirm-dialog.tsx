import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ConfirmDialogProps {
  opened: boolean;
  title: string;
  /** What will happen, with the amount and the name where there are any. */
  children: ReactNode;
  confirmLabel: string;
  /** For where “Cancel” could be read as the action itself. */
  cancelLabel?: string;
  onConfirm: () => void;
  onClose: () => void;
  /** Holds the dialog open, and its button down, while the action is sent. */
  isBusy?: boolean;
  isDestructive?: boolean;
}

export function ConfirmDialog({
  opened,
  title,
  children,
  confirmLabel,
  cancelLabel,
  onConfirm,
  onClose,
  isBusy = false,
  isDestructive = false,
}: ConfirmDialogProps) {
  const { t } = useTranslation();
  const close = () => {
    if (!isBusy) onClose();
  };

  return (
    <Modal opened={opened} onClose={close} title={title} withCloseButton={false} centered>
      <Text component="div">{children}</Text>
      <Group justify="flex-end" gap="xs" mt="xl">
        <Button variant="default" onClick={close} disabled={isBusy} data-autofocus>
          {cancelLabel ?? t('common.cancel')}
        </Button>
        <Button color={isDestructive ? 'red' : undefined} loading={isBusy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Group>
    </Modal>
  );
}
