import { Input, NativeSelect, TextInput } from '@mantine/core';
import { isDay, MONTH_NAMES, toLatinDigits } from '@tajir/domain';
import { useLanguage } from '@tajir/i18n';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './forms.module.css';

export interface DayFieldProps {
  label: string;
  description?: string;
  /** `YYYY-MM-DD`, or as much of that as has been typed. */
  value?: string;
  error?: ReactNode;
  onChange: (day: string) => void;
  'data-path'?: string;
  /** A button beside the boxes. */
  children?: ReactNode;
}

function useMonths() {
  const { language } = useLanguage();
  return MONTH_NAMES[language].map((label, index) => ({
    value: String(index + 1).padStart(2, '0'),
    label,
  }));
}

const digitsOf = (typed: string, most: number) =>
  toLatinDigits(typed).replace(/\D/g, '').slice(0, most);

type DayParts = Record<'year' | 'month' | 'day', string>;

function partsOf(value: string): DayParts {
  const [year = '', month = '', day = ''] = value.split('-');
  return { year, month, day };
}

const joinParts = ({ year, month, day }: DayParts) =>
  year || month || day ? [year, month, day && day.padStart(2, '0')].join('-') : '';

/** A date that people know or copy. Three boxes leave no doubt which number is the month. */
export function DayField(props: DayFieldProps) {
  const { label, description, value = '', error, onChange } = props;
  const { t } = useTranslation();
  const id = useId();
  const months = useMonths();
  const [typed, setTyped] = useState<DayParts>();
  // The value pads a day with a zero, which must not appear while it is being typed.
  const parts = typed && joinParts(typed) === value ? typed : partsOf(value);

  function change(part: Partial<DayParts>) {
    setTyped({ ...parts, ...part });
    onChange(joinParts({ ...parts, ...part }));
  }

  const box = (part: keyof DayParts) => ({
    'aria-label': t(`forms.date.${part}`),
    value: parts[part],
    error: Boolean(error),
  });

  return (
    <Input.Wrapper
      id={id}
      role="group"
      aria-labelledby={`${id}-label`}
      aria-describedby={error ? `${id}-error` : undefined}
      labelElement="div"
      label={label}
      description={description}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      // The usual text for a malformed date asks for a format that these boxes do not have.
      error={error && value && !isDay(value) ? t('forms.date.invalid') : error}
    >
      <div className={classes.day}>
        <TextInput
          {...box('day')}
          data-path={props['data-path']}
          inputMode="numeric"
          placeholder={t('forms.date.day')}
          onChange={(event) => change({ day: digitsOf(event.target.value, 2) })}
        />
        <NativeSelect
          {...box('month')}
          data={[{ value: '', label: t('forms.date.month') }, ...months]}
          onChange={(event) => change({ month: event.target.value })}
        />
        <TextInput
          {...box('year')}
          inputMode="numeric"
          placeholder={t('forms.date.year')}
          onChange={(event) => change({ year: digitsOf(event.target.value, 4) })}
        />
        {props.children}
      </div>
    </Input.Wrapper>
  );
}
