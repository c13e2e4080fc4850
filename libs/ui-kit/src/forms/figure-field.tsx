import { TextInput, type TextInputProps } from '@mantine/core';
import { toLatinDigits } from '@tajir/domain';
import classes from './forms.module.css';

export interface FigureFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: string;
  onChange: (typed: string) => void;
  /** Shown after the number, as `%` or `days`. */
  unit?: string;
}

/** A number kept as text. A number input would refuse Arabic digits, and round through a float. */
export function FigureField({ value = '', onChange, unit, ...props }: FigureFieldProps) {
  return (
    <TextInput
      autoComplete="off"
      classNames={{ input: classes.figure, section: classes.prefix }}
      rightSection={unit}
      rightSectionPointerEvents="none"
      rightSectionWidth={unit && `calc(${unit.length}ch + 1.5rem)`}
      value={value}
      onChange={(event) => onChange(toLatinDigits(event.currentTarget.value))}
      {...props}
    />
  );
}
