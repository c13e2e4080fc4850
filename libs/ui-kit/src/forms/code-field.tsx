import { TextInput, type TextInputProps } from '@mantine/core';
import { toLatinDigits } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import classes from './forms.module.css';

const CODE_LENGTH = 6;

interface CodeFieldProps extends Omit<TextInputProps, 'onChange'> {
  onChange: (code: string) => void;
}

/** Finds the code even in a whole pasted message, which may hold other numbers. */
function codeIn(text: string): string {
  const latin = toLatinDigits(text);
  const wholeCode = /(?<!\d)\d{6}(?!\d)/.exec(latin)?.[0];
  return wholeCode ?? latin.replace(/\D/g, '').slice(0, CODE_LENGTH);
}

/** One input rather than six boxes, so that pasting, autofill and screen readers all work. */
export function CodeField({ onChange, ...props }: CodeFieldProps) {
  const { t } = useTranslation();
  return (
    <TextInput
      label={t('forms.code')}
      dir="ltr"
      inputMode="numeric"
      autoComplete="one-time-code"
      placeholder={'•'.repeat(CODE_LENGTH)}
      classNames={{ input: classes.code }}
      onChange={(event) => onChange(codeIn(event.currentTarget.value))}
      {...props}
    />
  );
}
