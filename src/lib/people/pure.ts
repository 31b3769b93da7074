/** The part of this layer's public face that does no I/O, and so can be bundled for a browser or a reader. */
export { fieldError } from "./field-error";
export { emailSchema } from "./inputs";
export { LINK_DAYS, MIN_PASSWORD_LENGTH } from "./limits";
export {
  hasAccess,
  isOffice,
  maySeeSite,
  notForRole,
  ROLES,
  type Access,
  type Person,
  type Role,
} from "./roles";
