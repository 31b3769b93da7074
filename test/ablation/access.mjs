/** What keeps goodsin closed by default. See `ablations.mjs`. */
const HANDLER = "src/app/http/handler.ts";

export const ACCESS_ABLATIONS = {
  role: {
    guard: "A route's check of the role",
    patch: [HANDLER, "!hasAccess(person, access)", "false"],
    test: ["store/people/route-guards", "a route for the office refuses site staff"],
  },
  "cross-site": {
    guard: "Refusing a write from another site",
    patch: [HANDLER, "&& isCrossSite(request)", "&& false"],
    test: ["store/people/route-guards", "a write from another site is refused"],
  },
  "own-batch-only": {
    guard: "Keeping another sender's file from site staff",
    patch: [
      "src/lib/queries/documents/access.ts",
      "await maySeeFiles(store, person, file.batch, [fileId])",
      "true",
    ],
    test: ["store/people/browse", "site staff get only the originals that they sent"],
  },
  "store-account": {
    guard: "The rule that only goodsin's account uses the store",
    patch: ["migrations/rules.ts", '@request.auth.collectionName = "dn_workers"', '@request.auth.id != ""'],
    test: ["store/pocketbase/collections", "reads and writes nothing", "own server"],
  },
  "protected-files": {
    guard: "Needing a token for a stored file",
    patch: ["migrations/define.ts", "protected: true", "protected: false"],
    test: ["store/pocketbase/collections", "a stored file is not given for its address alone"],
  },
  "made-links-voided": {
    guarantee: 35,
    guard: "Voiding the links that a leaver made",
    patch: ["src/lib/people/links.ts", 'linkHash: "", linkExpires: new Date().toISOString()', ""],
    test: ["store/people/people", "disabling an administrator ends the links"],
  },
  "made-tokens-revoked": {
    guarantee: 35,
    guard: "Revoking the tokens that a leaver made",
    patch: ["src/lib/people/made-credentials.ts", "{ revoked: true }", "{}"],
    test: ["store/people/people", "disabling an administrator ends the links"],
  },
  "session-ended": {
    guarantee: 35,
    guard: "Ending a disabled user's sessions",
    patch: ["src/lib/people/sessions.ts", " || user.epoch !== session.epoch", ""],
    test: ["store/people/people", "a disabled user is out at once"],
  },
  "leavers-phone": {
    guarantee: 35,
    guard: "Removing the phones on which a leaver signed in",
    patch: ["src/lib/people/users.ts", "await revokePhonesOf(store, tx, actor, user);", ""],
    test: ["store/people/site-phones", "disabling someone puts out the phone"],
  },
  "earlier-leavers-phone": {
    guarantee: 35,
    guard: "Removing a phone that is first seen with a leaver's session",
    patch: ["src/lib/people/phone-accounts.ts", "revoked: user.disabled", "revoked: false"],
    test: ["store/people/site-phones", "disabled before the upgrade loses their phone"],
  },
  "restore-suspends": {
    guarantee: 35,
    guard: "Suspending the access that a backup holds",
    patch: ["scripts/supervisor.ts", "await suspendAccess(store, ", "void (store, "],
    test: ["store/operating/restored-access", "a restore elsewhere lets nobody in"],
  },
  "restore-carries": {
    guarantee: 35,
    guard: "Carrying later revocations over a restore",
    patch: ["src/lib/people/restored-access.ts", "{ revoked, unconfirmed }));", "{ unconfirmed }));"],
    test: ["store/operating/restored-access", "confirms only those whom it still lets in"],
  },
  "senders-supplier": {
    guard: "Accepting a sender only for named suppliers",
    patch: [
      "src/lib/dn-pipeline/check/common-checks.ts",
      "mail.acceptedFor.includes(ANY_SUPPLIER)",
      "mail.acceptedFor.length > 0",
    ],
    test: ["store/pipeline/freshness", "accepted for one supplier does not post as another"],
  },
  quota: {
    guard: "A sender's daily quota",
    patch: ["src/lib/dn-pipeline/intake/quota.ts", "consume(sender, chunk.length)", "consume(sender, 1)"],
    test: ["store/limits/requests", "a sender past the day's quota stores nothing more"],
  },
  "phone-session": {
    guard: "Ending a session with its phone",
    patch: ["src/lib/people/sessions.ts", "session.phone && ", "false && "],
    test: ["store/people/site-phones", "a removed phone is signed out of its account"],
  },
  "phone-rejoins-alone": {
    guard: "Deleting a phone's ended sessions as it joins again",
    patch: ["src/lib/people/phones.ts", "!(await isPhoneIn(store, held.id))", "false"],
    test: ["store/people/site-phones", "a new code does not revive the sign-in"],
  },
  "own-notes-only": {
    guard: "Refusing a note that another person took",
    patch: ["src/lib/channels/phone/receive.ts", "takenBy !== sender.key", "false"],
    test: ["store/people/site-phones", "not accepted under the next person's name"],
  },
  "no-price": {
    guard: "Accounting for every figure on a page for site staff",
    patch: ["src/lib/queries/documents/access.ts", " && isKnownToHaveNoPrice(store, candidateId);", ";"],
    test: ["store/people/site-phones", "only where it is known to have no price"],
  },
  "sign-in-limit": {
    guard: "The limit on wrong passwords",
    patch: ["src/lib/people/sign-in.ts", "await tries.consume(key);", ";"],
    test: ["store/people/people", "a burst of guesses is cut short"],
  },
  "link-once": {
    guard: "Spending a link",
    patch: ["src/lib/people/links.ts", "...NO_LINK, epoch", "epoch"],
    test: ["store/people/people", "an invitation cannot be used twice"],
  },
  "private-folder": {
    guard: "The data folder's permissions",
    patch: ["src/lib/store/server/data-folder.ts", "mode: 0o700", "mode: 0o755"],
    test: ["store/pocketbase/secrets", "nothing in a data folder is open"],
  },
};
