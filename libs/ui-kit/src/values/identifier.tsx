import { ActionIcon } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { copyText } from './copy-text';
import classes from './values.module.css';

function CopyButton({ value }: { value: string }) {
  const { t } = useTranslation();

  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={24}
      aria-label={t('ui.copy', { value })}
      onClick={() => void copyText(value)}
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
