/** The public face of this layer: the watched folder, the mailbox and the phone. */
export * from "./pure";
export { deleteChannelHealth, listChannelHealth, listOutages, type ChannelHealth } from "./health";
export {
  dismissFailedMail,
  latestAttempt,
  listAttempts,
  listFailedMail,
  listRecentMail,
  TEST_TOPIC,
  type MailAttempt,
} from "./mail-out/attempts";
export { sendDigestAgain, sendDigests, sendDigestsDaily } from "./mail-out/digests";
export { sendAsPerson, sendTestMessage } from "./mail-out/send";
export { sendingSchema, smtpFormSchema } from "./mail-out/settings";
export { loadSmtpServer, removeSmtpServer, saveSmtpServer, type SmtpServer } from "./mail-out/setup";
export { loadMailbox, removeMailbox, saveMailbox } from "./mail/mailbox";
export { loadMailSecrets } from "./mail/secrets";
export { mailboxFormSchema } from "./mail/settings";
export { loadLastAuthentication, type LastAuthentication } from "./mail/sync";
export { checkUploadedPhoto } from "./phone/check-photo";
export { receivePhotos } from "./phone/receive";
export { runChannels, validateWatchFolder } from "./run";
export { listChannels, type ChannelRow } from "./status";
