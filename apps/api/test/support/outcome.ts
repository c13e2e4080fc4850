/** `OK`, or the code that the call was refused with. */
export async function outcomeOf(call) {
  const { status, body } = await call;
  return status < 300 ? 'OK' : body.code;
}
