import { MEGABYTE } from '@tajir/contracts';
import { access, constants, stat } from 'node:fs/promises';
import { OperatorError } from '../platform/operator-error';

export async function checkFile(file: string, maxBytes: number): Promise<void> {
  const stats = await access(file, constants.R_OK)
    .then(() => stat(file))
    .catch((error: NodeJS.ErrnoException) => {
      const reason = error.code === 'ENOENT' ? 'there is no such file' : error.message;
      throw new OperatorError(`Cannot read ${file}: ${reason}.`);
    });
  if (!stats.isFile()) {
    throw new OperatorError(`${file} is a folder or a pipe. Save it as a file, and name that.`);
  }
  if (stats.size > maxBytes) {
    throw new OperatorError(`${file} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
  }
}
