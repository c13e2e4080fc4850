import { Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import { customerEndpoints, CustomerFields, placeFields, type Customer } from '@tajir/contracts';
import { LANGUAGES } from '@tajir/domain';
import { LANGUAGE_NAMES, useLanguage } from '@tajir/i18n';
import {
  DialogForm,
  EmailField,
  FormDialog,
  PhoneField,
  showToast,
  useSchemaForm,
  type Editor,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { changedFields } from '../shared/changed-fields';
import { rememberChoices } from '../shared/invoicing-slice';
import { OutletField } from '../shared/outlet-field';
import { useInvoicingScope } from '../shared/use-invoicing-scope';

const PlacedCustomer = v.object({ outletId: placeFields.outletId, ...CustomerFields.entries });
type PlacedCustomer = v.InferOutput<typeof PlacedCustomer>;

const BLANK = {
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
  country: '',
  city: '',
  street: '',
  building: '',
  floor: '',
};

const IRAQ_PREFIX = '+964';

interface CustomerDialogProps {
  editor: Editor<Customer>;
  /** What is already known of a new customer. With an outlet, none is asked for. */
  known?: Partial<Pick<Customer, 'outletId' | keyof typeof BLANK>>;
  onSaved: (customer: Customer) => void;
}

export function CustomerDialog(props: CustomerDialogProps) {
  const { t } = useTranslation();
  const { isOpen, record, close } = props.editor;

  return (
    <FormDialog
      opened={isOpen}
      title={t(record ? 'customers.edit' : 'customers.new')}
      onClose={close}
      width={600}
    >
      <CustomerForm {...props} />
    </FormDialog>
  );
}

function CustomerForm({
  editor: { record: customer, close },
  known,
  onSaved,
}: CustomerDialogProps) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { merchantId, defaults, institution } = useInvoicingScope();
  const country = institution.phonePrefix === IRAQ_PREFIX ? t('customers.iraq') : '';
  const initialValues = {
    ...(customer ?? { ...BLANK, outletId: defaults.outletId, country, language, ...known }),
    notes: customer?.notes ?? '',
  };
  const form = useSchemaForm({ schema: PlacedCustomer, initialValues });

  async function create(fields: PlacedCustomer) {
    const added = await call(customerEndpoints.createCustomer, { body: { merchantId, ...fields } });
    rememberChoices({ outletId: added.outletId });
    return added;
  }

  function update({ id }: Customer, fields: PlacedCustomer) {
    const before = v.safeParse(PlacedCustomer, initialValues);
    const changes = before.success ? changedFields(before.output, fields) : fields;
    return call(customerEndpoints.updateCustomer, { body: { id, ...changes } });
  }

  async function save(fields: PlacedCustomer) {
    const saved = await (customer ? update(customer, fields) : create(fields));
    showToast(t(customer ? 'customers.saved' : 'customers.created'));
    onSaved(saved);
    close();
  }

  const field = (name: keyof typeof CustomerFields.entries) => ({
    ...form.getInputProps(name),
    label: t(`customers.fields.${name}`),
    // The browser would offer the user's own details.
    autoComplete: 'off',
  });

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(save)}
      submitLabel={t(customer ? 'common.save' : 'customers.create')}
      onCancel={close}
    >
      {!customer && !known?.outletId && <OutletField {...form.getInputProps('outletId')} />}
      <SimpleGrid cols={2}>
        <TextInput {...field('firstName')} data-autofocus />
        <TextInput {...field('lastName')} />
        <EmailField {...field('email')} />
        <PhoneField {...field('phone')} prefix={institution.phonePrefix} />
        <TextInput {...field('country')} />
        <TextInput {...field('city')} />
        <TextInput {...field('street')} />
        <SimpleGrid cols={2}>
          <TextInput {...field('building')} />
          <TextInput {...field('floor')} />
        </SimpleGrid>
        <Select
          {...field('language')}
          data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          allowDeselect={false}
        />
      </SimpleGrid>
      <Textarea {...field('notes')} placeholder={t('customers.notesHint')} rows={2} />
    </DialogForm>
  );
}
