/** A fault that the operator can put right. The command prints its message without a stack trace. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}
