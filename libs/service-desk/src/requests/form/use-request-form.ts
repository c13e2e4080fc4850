import { call } from '@tajir/api-client';
import { useOutlets, useSelectedOutlet, useSession } from '@tajir/auth-session';
import {
  Code,
  NewRequest,
  REQUEST_RULES,
  requestEndpoints,
  requiredText,
  TypedAmount,
  typedInteger,
  Website,
  type RequestDetail,
  type RequestType,
  type ServiceType,
} from '@tajir/contracts';
import { showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import * as v from 'valibot';
import { requestPath } from '../request-paths';

const USUAL_ROLLS = '20';

const Quantity = typedInteger(1, REQUEST_RULES.quantity);
const Message = requiredText(REQUEST_RULES.messageLength);

/** The server takes a bare request too. The form asks for all that staff would have to ask for. */
const REQUIRED: Partial<Record<RequestType | ServiceType, v.ObjectEntries>> = {
  newPos: { outletId: Code, quantity: Quantity },
  posRolls: { outletId: Code, quantity: Quantity },
  posMaintenance: { terminalId: Code, message: Message },
  refund: { transactionId: Code, amount: TypedAmount },
  sale: { terminalId: Code, amount: TypedAmount, message: Message },
  other: { message: Message },
  receipt: { message: Message },
  gateway: { message: Message },
  pos: { quantity: Quantity },
  ecommerce: { website: Website },
  addMerchantId: { claimedMerchantId: Code },
};

const RequestValues = v.lazy((values) => {
  const { requestType, serviceType } = values as {
    requestType: RequestType;
    serviceType: ServiceType | '';
  };
  const required = REQUIRED[serviceType || requestType];
  return v.object({ ...NewRequest.entries, ...required });
});

/** Says that a request went, and opens it. */
export function useOpenSent() {
  const { t } = useTranslation();
  const navigate = useNavigate();

  return async (request: RequestDetail) => {
    showToast(t('requests.form.sent', { number: request.requestNumber }));
    await navigate(requestPath(request));
  };
}

/** A form's failure, said as that of the request. */
export function useRequestFailure(reason: string | undefined) {
  const { t } = useTranslation();
  return reason && t('requests.form.failed', { reason });
}

export function useRequestForm(requestType: RequestType, serviceType?: ServiceType) {
  const { merchantId, phone, permissions } = useSession();
  const outlets = useOutlets();
  const outlet = useSelectedOutlet() ?? (outlets.length === 1 ? outlets[0] : undefined);
  const openSent = useOpenSent();
  const asksForOutlet = ['newPos', 'posRolls', 'service'].includes(requestType);

  const form = useSchemaForm({
    schema: RequestValues,
    initialValues: {
      requestType,
      serviceType: serviceType ?? '',
      outletId: (asksForOutlet && outlet?.outletId) || '',
      terminalId: '',
      quantity: requestType === 'posRolls' ? USUAL_ROLLS : '1',
      transactionId: '',
      amount: '',
      currency: (serviceType && permissions?.eligibleCurrencies[0]) ?? '',
      website: '',
      claimedMerchantId: '',
      message: '',
      phone: phone ?? '',
    },
  });

  const send = form.submit(async (request) => {
    // A refund is in its sale's currency.
    const currency = request.serviceType === 'sale' ? request.currency : undefined;
    const body = { ...request, currency, merchantId };
    await openSent(await call(requestEndpoints.createRequest, { body }));
  });

  return { ...form, failure: useRequestFailure(form.failure), send };
}

export type RequestForm = ReturnType<typeof useRequestForm>;
