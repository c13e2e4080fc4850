import type { DraftProfile } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../draft/use-draft';

/** Well past what any field accepts, and within what a draft can store. */
export const MAX_TYPED_LENGTH = 240;

/** Hints go under the input, so that inputs side by side stay level. */
const HINT_BELOW: ('label' | 'input' | 'description' | 'error')[] = [
  'label',
  'input',
  'description',
  'error',
];

/** Gives a profile field its label and its place in the form. */
export function useFieldProps({ form }: Draft) {
  const { t } = useTranslation();
  return (field: Exclude<keyof DraftProfile, 'shareholders' | 'language'>) => ({
    label: t(`applicationWords.fields.${field}`),
    maxLength: MAX_TYPED_LENGTH,
    inputWrapperOrder: HINT_BELOW,
    ...form.getInputProps(field),
  });
}
