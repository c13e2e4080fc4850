/** A fault that whoever runs a command can mend. It is printed as a message, without a stack. */
export class OperatorError extends Error {}
