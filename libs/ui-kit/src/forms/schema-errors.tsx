import type { FormErrors } from '@mantine/form';
import { describeIssue, type FieldIssue } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

/** A component rather than a text, so that it follows a change of language. */
function FaultText({ fault, expected }: FieldIssue) {
  const { t } = useTranslation();
  return t(`validation.${fault}`, { expected });
}

/** The first fault of each field, by its dotted path. */
export function schemaErrors(schema: v.GenericSchema, values: unknown): FormErrors {
  const errors: FormErrors = {};
  for (const issue of v.safeParse(schema, values).issues?.map(describeIssue) ?? []) {
    errors[issue.path] ??= <FaultText {...issue} />;
  }
  return errors;
}
