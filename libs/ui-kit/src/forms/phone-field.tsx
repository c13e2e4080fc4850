import { TextInput, type TextInputProps } from '@mantine/core';
import { toLatinDigits } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import classes from './forms.module.css';

interface PhoneFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** The country code, such as `+964`, of a number typed without one. */
  prefix: string;
  value?: string;
  onChange: (phone: string) => void;
}

const hasCountryCode = (typed: string) => /^[\s\p{Cf}(]*(\+|00)/u.test(typed);

/** Takes a number as people write it. Its value is empty, or starts with a country code. */
export function PhoneField({ prefix, value = '', onChange, ...props }: PhoneFieldProps) {
  const { t } = useTranslation();
  const lead = `${prefix} `;
  const shown = value.startsWith(lead) ? value.slice(lead.length) : value;

  function change(text: string) {
    const typed = toLatinDigits(text);
    onChange(typed === '' || hasCountryCode(typed) ? typed : lead + typed);
  }

  return (
    <TextInput
      type="tel"
      autoComplete="tel"
      title={t('forms.countryCode', { prefix })}
      classNames={{ wrapper: classes.phone, section: classes.prefix }}
      leftSection={!hasCountryCode(shown) && prefix}
      leftSectionPointerEvents="none"
      leftSectionWidth={`calc(${prefix.length}ch + 1.25rem)`}
      value={shown}
      onChange={(event) => change(event.currentTarget.value)}
      {...props}
    />
  );
}
