import { Text } from '@mantine/core';
import { nameOfCardType } from '@tajir/domain';
import { Identifier } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { entryModeOf } from './entry-mode';

type CardFacts = Record<'cardNumber' | 'cardType', string | null>;

/** For every report whose rows have a card. */
export const CARD_CELLS = {
  cardNumber: ({ cardNumber }: CardFacts) => cardNumber && <CardNumber masked={cardNumber} />,
  cardType: ({ cardType }: CardFacts) => cardType && <bdi>{nameOfCardType(cardType)}</bdi>,
};

/** The mask recedes, so that the eye finds the digits. */
export function CardNumber({ masked }: { masked: string }) {
  const [first = '', mask, ...last] = masked.split(/(\*+)/);

  return (
    <bdi dir="ltr">
      <Identifier value={first} />
      <Text span inherit c="dimmed">
        {mask}
      </Text>
      <Identifier value={last.join('')} />
    </bdi>
  );
}

export function EntryMode({ code }: { code: string }) {
  const { t } = useTranslation();
  const mode = entryModeOf(code);
  return <ExplainedCode code={code} meaning={mode && t(`transactions.entryModes.${mode}`)} />;
}

/** Plain words, beside the code that the bank's support will ask for. */
export function ExplainedCode({ code, meaning }: { code: string; meaning?: string }) {
  if (!meaning) return <Identifier value={code} />;

  return (
    <>
      <bdi>{meaning}</bdi>{' '}
      <Text span inherit c="dimmed">
        · <Identifier value={code} />
      </Text>
    </>
  );
}
