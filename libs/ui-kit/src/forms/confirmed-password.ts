import { fault, NewPassword } from '@tajir/contracts';
import * as v from 'valibot';

/** The schema of `NewPasswordFields`. Join it to a form's other fields with `v.intersect`. */
export const ConfirmedPassword = v.pipe(
  v.object({
    newPassword: NewPassword,
    confirmation: v.pipe(v.string(), v.nonEmpty(fault('confirmationRequired'))),
  }),
  v.forward(
    v.check(
      ({ newPassword, confirmation }) => newPassword === confirmation,
      fault('confirmationDiffers'),
    ),
    ['confirmation'],
  ),
);
