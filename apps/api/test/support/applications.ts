import { applicationEndpoints, reviewEndpoints } from '@tajir/contracts';
import { specimenIdCard, specimenPdf } from '../../src/demo/specimen-documents';

export const PDF = { name: 'advice.pdf', content: specimenPdf('Bank advice', ['IQ98 NBIQ 8501']) };
export const PNG = { name: 'هوية.png', content: specimenIdCard() };

let count = 0;

/** A complete profile. The last two fields count only when staff enter it. */
export function profileWith(fields = {}) {
  count += 1;
  return {
    firstName: 'Ahmed',
    fatherName: 'Ali',
    lastName: 'Hassan',
    dateOfBirth: '1985-04-12',
    businessName: `Shop ${count}`,
    businessType: 'individual',
    businessIndustry: 'retail',
    businessEmail: 'info@shop.example',
    businessPhoneNumber: '0750 000 0142',
    email: `entered-${count}@shop.example`,
    phone: `+9647520${String(count).padStart(6, '0')}`,
    ...fields,
  };
}

export function setupWith(fields = {}) {
  count += 1;
  return {
    merchantId: `NEW-${count}`,
    groupId: 'G1',
    eligibleCurrencies: ['IQD'],
    outlets: [{ outletId: `NEW-${count}-A`, outletName: 'Karrada' }],
    ...fields,
  };
}

/** A draft that could be submitted, as `{params, identity, profile}`. */
export async function readyDraft(client, fields = {}) {
  const profile = profileWith(fields);
  const { id } = await client.ok(applicationEndpoints.startApplication, { body: profile });
  const identity = await client.ok(applicationEndpoints.uploadDocument, {
    params: { id },
    body: { kind: 'identity' },
    file: PNG,
  });
  return { params: { id }, identity: { id, documentId: identity.id }, profile };
}

export async function submitted(client, fields = {}) {
  const draft = await readyDraft(client, fields);
  await client.ok(applicationEndpoints.submitApplication, { params: draft.params, body: {} });
  return draft;
}

export async function approved(client, admin, fields = {}) {
  const application = await submitted(client, fields);
  await admin.ok(reviewEndpoints.approveApplication, { params: application.params });
  return application;
}

/** What a refusal comes to: `409 CODE`, or for bad input its fields. */
export function outcomeOf({ status, body }) {
  if (status < 300) return status;
  return body.fields ?? `${status} ${body.code}`;
}
