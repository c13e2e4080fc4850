export {
  AMOUNT_FIELDS,
  ImportProfile,
  TEXT_FIELDS,
  type AmountField,
  type AmountSource,
  type ProfileColumn as Column,
  type ProfileField as Field,
  type RowType,
  type TextField,
  type TextSource,
} from '@tajir/contracts';
