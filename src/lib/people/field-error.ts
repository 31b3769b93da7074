import { GoodsinError } from "../errors";

/** A fault that a form shows beside its field. */
export function fieldError(field: string, code: string, message: string, status = 400): GoodsinError {
  return new GoodsinError(code, message, { status, details: { fields: { [field]: message } } });
}
