import { ActionIcon } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { spacedIban } from '@tajir/domain';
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

const IRAQI_MOBILE = /^(\+964)(7\d\d)(\d{3})(\d{4})$/;

/** By its shape alone, since it may be masked. */
const IBAN = /^[A-Z]{2}\d{2}[A-Z\d*]{11,30}$/;

/** Sets a mobile number or an IBAN in groups. The gaps are not text, so a copy has none. */
function inGroups(value: string, isAccount: boolean) {
  const groups =
    isAccount && IBAN.test(value)
      ? spacedIban(value).split(' ')
      : IRAQI_MOBILE.exec(value)?.slice(1);
  if (!groups) return value;

  return groups.map((digits, place) => (
    <span key={place} className={classes.digitGroup}>
      {digits}
    </span>
  ));
}

interface IdentifierProps {
  value: string;
  copyable?: boolean;
  /** A bank account, which may be an IBAN. Other codes can have an IBAN's shape too. */
  isAccount?: boolean;
}

/** A code, card number or phone: it reads left to right even inside Arabic. */
export function Identifier({ value, copyable = false, isAccount = false }: IdentifierProps) {
  const text = (
    <bdi dir="ltr" className={classes.figures}>
      {inGroups(value, isAccount)}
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
