import { readTimeOfDay } from '@tajir/domain';
import { FigureField, type FigureFieldProps } from './figure-field';

/** A time on the 24-hour clock. Once the field is left, `630` reads `06:30`. */
export function TimeField({ onBlur, ...props }: FigureFieldProps) {
  return (
    <FigureField
      placeholder="00:00"
      {...props}
      onBlur={(event) => {
        const time = readTimeOfDay(props.value ?? '');
        if (time && time !== props.value) props.onChange(time);
        onBlur?.(event);
      }}
    />
  );
}
