import { ActionIcon } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { showErrorToast, showToast } from '../feedback/toasts';
import { copyText } from './copy-text';
import classes from './values.module.css';

function CopyButton({ value }: { value: string }) {
  const { t } = useTranslation();

  async function copy() {
    if (await copyText(value)) showToast(t('ui.copied'));
    else showErrorToast(t('ui.copyFailed'));
  }

  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={24}
      aria-label={t('ui.copy', { value })}
      onClick={() => void copy()}
    >
      <IconCopy size={14} aria-hidden />
    </ActionIcon>
  );
}

interface IdentifierProps {
  value: string;
  copyable?: boolean;
}

/** A code, card number or phone: it reads left to right even inside Arabic. */
export function Identifier({ value, copyable = false }: IdentifierProps) {
  const text = (
    <bdi dir="ltr" className={classes.figures}>
      {value}
    </bdi>
  );
  if (!copyable) return text;

  return (
    <span className={classes.copyable}>
      {text}
      <CopyButton value={value} />
    </span>
  );
}
