import { FigureField, type FigureFieldProps } from './figure-field';

/** Its value is the text as typed, for `typedInteger` to read. */
export function CountField(props: FigureFieldProps) {
  return <FigureField inputMode="numeric" {...props} />;
}
