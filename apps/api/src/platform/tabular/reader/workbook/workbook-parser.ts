// The entry of the process that `loadWorkbook` starts.
import { UnreadableFile } from '../problems';
import { parseWorkbook } from './parse-workbook';
import type { ParserReply, ParserRequest } from './parsed-workbook';

function replyTo(request: ParserRequest): ParserReply {
  try {
    return { workbook: parseWorkbook(request) };
  } catch (error) {
    if (error instanceof UnreadableFile) return { problems: error.problems };
    throw error;
  }
}

process.once('message', (request: ParserRequest) => {
  process.send?.(replyTo(request), () => process.disconnect?.());
});
