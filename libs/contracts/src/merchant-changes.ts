import { DOCUMENT_KINDS, LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { INDUSTRIES } from './application-profile';
import {
  anyCaseOf,
  Code,
  Currency,
  Email,
  freeText,
  Ignored,
  MAX_CODE_LENGTH,
  PersonName,
  Phone,
  requiredFreeText,
  requiredText,
  text,
} from './fields';
import { SetupChanges } from './invoicing-setup';
import { serviceFlags } from './merchant-records';
import { BUSINESS_TYPES } from './merchants';
import { MERCHANT_TYPES } from './sessions';

export const MAX_MERCHANT_DOCUMENTS = 100;

/** Text that may be cleared: blank is stored as null. */
const clearable = (schema: v.GenericSchema<string>) =>
  v.pipe(
    v.nullable(schema),
    v.transform((typed) => typed || null),
  );

/** A blank one is left out, so the merchant keeps the group that it has. */
const GroupId = v.pipe(
  clearable(text(MAX_CODE_LENGTH)),
  v.transform((typed) => typed ?? undefined),
  v.optional(Code),
);

export const ChangeReason = requiredFreeText(500);

/** What can be edited of a validated merchant alone. Null clears a field. */
export const MerchantProfile = v.object({
  businessName: PersonName,
  businessType: v.nullable(anyCaseOf(BUSINESS_TYPES)),
  businessIndustry: v.nullable(anyCaseOf(INDUSTRIES)),
  businessEmail: v.nullable(Email),
  businessPhoneNumber: v.nullable(Phone),
  businessCountry: clearable(text(100)),
  businessCurrency: v.nullable(Currency),
  firstName: v.nullable(PersonName),
  fatherName: v.nullable(PersonName),
  lastName: v.nullable(PersonName),
  groupId: GroupId,
  merchantType: anyCaseOf(MERCHANT_TYPES),
  /** Required of a SUB merchant. */
  mainMerchantId: v.nullable(Code),
});

export const NewMerchantDocument = v.object({ kind: anyCaseOf(DOCUMENT_KINDS) });

const documentList = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.nullable(v.pipe(v.array(entry), v.maxLength(MAX_MERCHANT_DOCUMENTS)));

/** What is left out stays as it is, and a record as it was read can be sent back whole. */
export const MerchantChanges = v.partial(
  v.object({
    ...MerchantProfile.entries,
    permissions: v.partial(
      v.object({ ...serviceFlags, eligibleCurrencies: SetupChanges.entries.eligibleCurrencies }),
    ),
    relationManagerId: v.nullable(v.string()),
    blocked: v.boolean(),
    /** Goes to the audit log. A block's is also shown on the merchant's page. */
    reason: clearable(freeText(500)),
    /** Documents to add, in base64. One that the JSON limit has no room for is uploaded instead. */
    files: documentList(
      v.object({
        ...NewMerchantDocument.entries,
        fileName: requiredFreeText(200),
        content: v.string(),
      }),
    ),
    /** The IDs of documents to remove. */
    deletedFiles: documentList(v.string()),
    /** These four may be repeated as they are, but not changed. */
    merchantId: Code,
    approved: v.boolean(),
    validated: v.boolean(),
    iban: v.nullable(v.string()),
    fiCode: v.nullable(Code),
    updatedBy: Ignored,
    approvedBy: Ignored,
    validatedBy: Ignored,
  }),
);
export type MerchantChanges = v.InferOutput<typeof MerchantChanges>;

export const FORMER_OWNER_FATES = ['manager', 'removed'] as const;

export const OwnerChange = v.object({
  /** A member of the merchant's team becomes the owner at once. Anyone else is invited. */
  email: Email,
  formerOwner: v.optional(v.picklist(FORMER_OWNER_FATES), 'manager'),
  /** Of the invitation. Without it, the request's `Accept-Language` decides. */
  language: v.optional(v.picklist(LANGUAGES)),
  reason: v.optional(ChangeReason),
});
export type OwnerChange = v.InferOutput<typeof OwnerChange>;

export const OutletFields = v.object({
  outletId: Code,
  outletName: requiredText(100),
  city: v.optional(clearable(text(100))),
  address: v.optional(clearable(text(200))),
});
export type OutletFields = v.InferOutput<typeof OutletFields>;

export const TerminalFields = v.object({
  terminalId: Code,
  terminalName: requiredText(100),
  /** One of the same merchant's outlets. */
  outletId: Code,
  model: v.optional(clearable(text(100))),
  serialNumber: v.optional(clearable(text(100))),
});
export type TerminalFields = v.InferOutput<typeof TerminalFields>;
