import type * as v from 'valibot';

/** The faults that a field can have. Each has a text under `validation`. */
const FAULTS = [
  'required',
  'wrongType',
  'notAllowed',
  'unknownField',
  'tooLong',
  'tooMany',
  'furtherFieldsTooLong',
  'tooSmall',
  'tooLarge',
  'emailRequired',
  'emailInvalid',
  'emailNotOwn',
  'passwordRequired',
  'passwordTooShort',
  'passwordNeedsLowercase',
  'passwordNeedsUppercase',
  'passwordNeedsNumber',
  'passwordNeedsSpecial',
  'passwordNotHashed',
  'passwordUnchanged',
  'passwordWrong',
  'confirmationRequired',
  'confirmationDiffers',
  'phoneRequired',
  'phoneInvalid',
  'phoneNotDialable',
  'codeRequired',
  'codeInvalid',
  'nameHasOuterSpace',
  'notAnInteger',
  'amountNotText',
  'notAnAmount',
  'notACurrency',
  'notAColumn',
  'notADay',
  'notAMonth',
  'notATime',
  'shiftsOverlap',
  'rangeReversed',
  'rangeTooLong',
  'dayInFuture',
  'tooYoung',
  'notAPercentage',
  'sharesExceedWhole',
  'identityRequired',
  'circularTooOld',
  'documentRejected',
  'documentNotAsked',
  'emailTaken',
  'groupIdRequired',
  'currencyRequired',
  'outletRequired',
  'merchantRequired',
  'repeated',
  'merchantTaken',
  'outletTaken',
  'notAnIban',
  'notAWebsite',
  'alreadyYours',
  'adviceRequired',
  'terminalElsewhere',
  'paidByLink',
  'typeIsFixed',
  'rejectionNeedsReason',
  'notAMainMerchant',
  'hasSubMerchants',
  'setByValidation',
  'changedByRequest',
  'codeInUse',
  'alreadyOwner',
  'userBlocked',
  'notATimeZone',
  'notAPhonePrefix',
  'notAColour',
  'workingDayRequired',
  'notAnInstitutionCode',
  'institutionTaken',
  'notAManager',
  'notARate',
  'rateTaken',
  'notACredential',
  'addressNotAllowed',
  'secretNeededAgain',
  'tooManyDecimals',
  'notWholeUnits',
  'notPositive',
  'negative',
  'maximumAmount',
  'maximumPercentage',
  'currencyNotEligible',
  'currencyDiffers',
  'dayInPast',
  'dayNotAhead',
  'dayTooFar',
  'recipientRequired',
  'frequencyRequired',
  'countRequired',
  'onlyForRecurring',
  'notForRecurring',
  'reminderTooLate',
  'skuTaken',
  'imageMissing',
  'customerDeleted',
  'productDeleted',
  'ofAnotherOutlet',
  'ofAnotherCustomer',
  'notEnoughStock',
  'customerRequired',
  'productRequired',
  'twoOrdersRequired',
  'orderRequired',
] as const;

export type FieldFault = (typeof FAULTS)[number];

/** Names the fault in a schema, in place of an English message, so both sides can translate it. */
export const fault = (name: FieldFault): string => name;

export interface FieldIssue {
  /** Dotted, as in `filters.amount.gte`; empty for the value as a whole. */
  path: string;
  fault: FieldFault;
  /** The limit, type or choices that the fault's text mentions. */
  expected: string;
}

function faultOf(issue: v.BaseIssue<unknown>): FieldFault {
  const named = FAULTS.find((name) => name === issue.message);
  if (named) return named;
  if (issue.expected === 'never') return 'unknownField';
  if (issue.input === undefined || issue.input === null) return 'required';

  switch (issue.type) {
    case 'non_empty':
      return 'required';
    case 'max_length':
      return Array.isArray(issue.input) ? 'tooMany' : 'tooLong';
    case 'min_value':
      return 'tooSmall';
    case 'max_value':
      return 'tooLarge';
    case 'integer':
      return 'notAnInteger';
    case 'picklist':
    case 'literal':
    case 'variant':
      return 'notAllowed';
    default:
      return 'wrongType';
  }
}

/** Describes an issue without repeating the value, which may be a secret. */
export function describeIssue(issue: v.BaseIssue<unknown>): FieldIssue {
  return {
    path: issue.path?.map(({ key }) => String(key)).join('.') ?? '',
    fault: faultOf(issue),
    expected: (issue.expected ?? issue.type).replace(/["()<>=]/g, '').replaceAll(' | ', ', '),
  };
}
