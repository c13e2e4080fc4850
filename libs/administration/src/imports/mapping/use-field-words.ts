import { CHOICE_FIELDS, choicesOf, type FeedField, type FeedKind } from '@tajir/contracts';
import { CURRENCIES } from '@tajir/domain';
import { useTranslation } from 'react-i18next';

export interface Meaning {
  value: string;
  label: string;
}

const USUAL_CURRENCIES = ['IQD', 'USD', 'EUR'];
const CURRENCY_MEANINGS = [...new Set([...USUAL_CURRENCIES, ...CURRENCIES])].map((code) => ({
  value: code,
  label: code,
}));

/** These hints speak of fields that only a settlement file has. */
const SETTLEMENT_HINTS = ['settlementDate', 'amount'] as const;
const HINTS = ['mdr', 'netAmount', 'reference', 'originalAmount', 'status', 'timeZone'] as const;

export const isCurrencyField = (field: FeedField) =>
  field === 'currency' || field === 'originalCurrency';

/** What the fields of one kind of feed are called, and what their values can be. */
export function useFieldWords(kind: FeedKind) {
  const { t } = useTranslation();

  return {
    labelOf: (field: FeedField): string => {
      const isOfPayout =
        kind === 'payouts' && (field === 'settlementDate' || field === 'entryReference');
      return isOfPayout
        ? t(`importMapping.payoutFields.${field}`)
        : t(`importMapping.fields.${field}`);
    },

    hintOf: (field: FeedField): string | undefined => {
      const hinted = kind === 'transactions' ? [...HINTS, ...SETTLEMENT_HINTS] : HINTS;
      const key = hinted.find((each) => each === field);
      return key && t(`importMapping.hints.${key}`);
    },

    /** Undefined for a field that takes any text. */
    meaningsOf: (field: FeedField): Meaning[] | undefined => {
      if (isCurrencyField(field)) return CURRENCY_MEANINGS;
      const choiceField = CHOICE_FIELDS.find((each) => each === field);
      return (
        choiceField &&
        choicesOf(kind, choiceField).map((value) => ({
          value,
          label: t(`importMapping.choices.${value}`),
        }))
      );
    },
  };
}
