import { fault } from '@tajir/contracts';
import * as v from 'valibot';

export const CurrentPassword = v.object({
  password: v.pipe(v.string(), v.nonEmpty(fault('passwordRequired'))),
});
