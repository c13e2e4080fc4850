const MAX_REMEMBERED = 10_000;
const MAX_CELL_LENGTH = 200;

/** Makes a parser remember its answers, for columns that repeat a few values in every row. */
export function remembering<Value>(parse: (cell: string) => Value): (cell: string) => Value {
  const answers = new Map<string, Value>();
  return (cell) => {
    if (cell.length > MAX_CELL_LENGTH) return parse(cell);
    const known = answers.get(cell);
    if (known !== undefined) return known;
    if (answers.size >= MAX_REMEMBERED) answers.clear();
    const answer = parse(cell);
    // A slice of a block of the file would keep the whole block in memory.
    answers.set(structuredClone(cell), structuredClone(answer));
    return answer;
  };
}
