import { TextInput, type TextInputProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** An outlet's or a terminal's ID. The processor's files go by it, so it is typed only once. */
export function ProcessorCodeField({ isFixed, ...input }: TextInputProps & { isFixed: boolean }) {
  const { t } = useTranslation();
  if (isFixed) return <TextInput readOnly variant="filled" {...input} />;
  return <TextInput description={t('merchants.outlets.idHint')} {...input} />;
}
