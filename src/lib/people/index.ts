/** The public face of this layer: users, roles and tokens. */
export * from "./pure";
export { ACCESS_LOG_PAGE_ROWS, readAccessLog } from "./access-log";
export {
  createToken,
  listTokens,
  personOfToken,
  revokeToken,
  tokenSchema,
  type ApiToken,
  type TokenScope,
} from "./api-tokens";
export { credentialsSchema, joinSchema, passwordChangeSchema, setupSchema, userSchema } from "./inputs";
export {
  hasUsers,
  holderOfLink,
  isSetupLink,
  newSetupLink,
  redeemEntryLink,
  redeemPasswordLink,
  setUp,
} from "./links";
export { linkPhoneToSession } from "./phone-accounts";
export {
  codeSchema,
  createCode,
  joinPhone,
  listCodes,
  nameOfCode,
  phoneOf,
  phoneSchema,
  revokeCode,
  revokePhone,
  type Phone,
  type PhoneCode,
} from "./phones";
export {
  carryAccessOver,
  confirmAccess,
  confirmationSchema,
  hasUnconfirmed,
  listUnconfirmed,
  suspendAccess,
  type UnconfirmedAccess,
} from "./restored-access";
export { isSameSecret } from "./secrets";
export { endSession, personOfSession, type Session } from "./sessions";
export { changePassword, signIn } from "./sign-in";
export { loadSkippedSteps, skipStep } from "./skipped-steps";
export {
  admitAdministrator,
  inviteUser,
  listActiveUsers,
  listUsers,
  newPasswordLink,
  setDisabled,
  updateUser,
  type UserSummary,
} from "./users";
