import { randomId } from '@mantine/hooks';
import { ApiError, call } from '@tajir/api-client';
import { INVOICING_RULES, linkEndpoints, type NewLink, type PaymentLink } from '@tajir/contracts';
import { useIdempotencyKey } from '@tajir/data-kit';
import { addDays } from '@tajir/domain';
import { useLanguage } from '@tajir/i18n';
import { useSchemaForm, type SchemaForm } from '@tajir/ui-kit';
import { useGateway } from '../../payments/use-gateway';
import { rememberChoices } from '../../shared/invoicing-slice';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import {
  ANY_WAY,
  fieldOfPath,
  LinksToCreate,
  type LinkValues,
  type PayerValues,
} from './link-values';

export interface LinkFormProps {
  form: SchemaForm<LinkValues>;
}

export const blankPayer = (): PayerValues => ({
  key: randomId(),
  payerName: '',
  email: '',
  phone: '',
});

function onOwnFields(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const { code, message, fields } = error;
  const placed = Object.entries(fields).map(([path, text]) => [fieldOfPath(path), text] as const);
  throw new ApiError({ code, message, fields: Object.fromEntries(placed) });
}

export function useLinkForm(onCreated: (links: PaymentLink[]) => void) {
  const { language } = useLanguage();
  const { merchantId, defaults, today } = useInvoicingScope();
  const gateway = useGateway();
  const { keyFor } = useIdempotencyKey();

  const initialValues: LinkValues = {
    outletId: defaults.outletId,
    type: 'normal',
    amount: '',
    currency: defaults.currency,
    description: '',
    paymentLinks: [blankPayer()],
    notificationType: ANY_WAY,
    language,
    remindAfterDays: '',
    expiresOn: addDays(today, INVOICING_RULES.linkDays),
    startDate: today,
    frequency: '',
    count: '',
  };
  const form = useSchemaForm({ schema: LinksToCreate, initialValues });

  async function create(links: NewLink[]) {
    const body = { paymentLinks: links.map((link) => ({ ...link, merchantId })) };
    const request = { params: { gateway }, body, idempotencyKey: keyFor(body) };
    const { data } = await call(linkEndpoints.createLinks, request).catch(onOwnFields);

    rememberChoices({ outletId: form.values.outletId, currency: form.values.currency });
    onCreated(data);
  }

  return { form, onSubmit: form.submit(create) };
}
