import { useForm, type FormErrors } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import type { ErrorCode } from '@tajir/contracts';
import { t } from 'i18next';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { showErrorToast } from '../feedback/toasts';
import { schemaErrors } from './schema-errors';

interface SchemaFormOptions<Values, Output> {
  schema: v.GenericSchema<unknown, Output>;
  initialValues: Values;
  /** Puts a refusal on the field that it is about: `{ EMAIL_TAKEN: 'email' }`. */
  fieldOfRefusal?: Partial<Record<ErrorCode, string>>;
}

/** What a form reads of a failed call. */
const Refusal = v.object({
  code: v.string(),
  message: v.string(),
  fields: v.record(v.string(), v.string()),
});

/** Mantine's form, checked by a contract's schema and able to show what the server refused. */
export function useSchemaForm<Values extends object, Output>({
  schema,
  initialValues,
  fieldOfRefusal = {},
}: SchemaFormOptions<Values, Output>) {
  // Tells this form's inputs from those of another on the same page.
  const [name] = useState(() => randomId('form-'));
  const [failure, setFailure] = useState<string>();
  const [inputToFocus, setInputToFocus] = useState<{ input?: HTMLElement }>({});
  const form = useForm<Values>({
    name,
    initialValues,
    validate: (values) => schemaErrors(schema, values),
    enhanceGetInputProps: ({ field }) => ({ name: field }),
  });

  // After the render, so that a screen reader finds the message on the field.
  useEffect(() => inputToFocus.input?.focus(), [inputToFocus]);

  /** Shows errors on their fields, and moves to the first of them on the page. */
  function showErrors(errors: FormErrors) {
    const faulty = Object.keys(errors).map((path) => form.getInputNode(path));
    const inputs = Array.from(document.querySelectorAll<HTMLElement>('[data-path]'));
    form.setErrors(errors);
    setInputToFocus({ input: inputs.find((input) => faulty.includes(input)) });
  }

  /** Shows a failed call in a toast, and then on its fields or else as the form's `failure`. */
  function showFailure(error: unknown) {
    const { code, message, fields } = v.is(Refusal, error)
      ? error
      : { code: '', message: t('common.unexpectedError'), fields: {} };
    const field = fieldOfRefusal[code as ErrorCode];
    const errors: Record<string, string> = field ? { [field]: message } : fields;
    const onField = Object.entries(errors).find(([path]) => form.getInputNode(path))?.[1];

    showErrors(errors);
    setFailure(onField ? undefined : message);
    showErrorToast(onField ?? message);
  }

  /** Makes the form's `onSubmit`. `send` gets the schema's output, and `submitting` lasts as it runs. */
  function submit(send: (output: Output) => unknown) {
    async function sendOnce(values: Values) {
      setFailure(undefined);
      try {
        await send(v.parse(schema, values));
      } catch (error) {
        showFailure(error);
      }
    }
    return form.onSubmit((values) => (form.submitting ? undefined : sendOnce(values)), showErrors);
  }

  return { ...form, failure, submit, showErrors, showFailure };
}

export type SchemaForm<Values extends object> = ReturnType<typeof useSchemaForm<Values, unknown>>;
