import { execFileSync } from "node:child_process";
import { appendFile, chown, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import getPort from "get-port";
import { ImapFlow } from "imapflow";
import { makeCertificate, runServer } from "./servers";
import { scratchFolder } from "./store";

export const MAIL_PASSWORD = "the-mailbox-password-71";
/** Dovecot takes it by XOAUTH2 alone, and takes no password that way. */
export const ACCESS_TOKEN = "an-access-token-38";

const MAILBOXES = 20;

/** Dovecot will not read mail as root. */
const ACCOUNT = process.getuid() === 0 ? ["nobody"] : [];
const idOf = (option) => execFileSync("id", [option, ...ACCOUNT], { encoding: "utf8" }).trim();

/** Real Dovecot 2.3 on loopback, over TLS, with everything of its own in a scratch folder. */
export async function startDovecot() {
  const folder = await scratchFolder();
  const port = await getPort({ host: "127.0.0.1" });
  const tls = await makeCertificate(folder);
  const [uid, gid] = [Number(idOf("-u")), Number(idOf("-g"))];
  const at = (name) => join(folder, name);
  await writeFile(at("passwords"), "");
  await writeFile(at("tokens"), "");
  await writeFile(
    at("dovecot.conf"),
    `base_dir = ${at("run")}
state_dir = ${at("state")}
log_path = ${at("dovecot.log")}
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <${tls.certPath}
ssl_key = <${tls.keyPath}
default_login_user = ${idOf("-un")}
default_internal_user = ${idOf("-un")}
default_internal_group = ${idOf("-gn")}
first_valid_uid = 1
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_location = maildir:~/mail
shutdown_clients = yes
passdb {
  driver = passwd-file
  args = ${at("passwords")}
  mechanisms = plain
}
passdb {
  driver = passwd-file
  args = ${at("tokens")}
  mechanisms = xoauth2
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}/%n
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = 0
  }
  inet_listener imaps {
    port = ${port}
  }
}
`,
  );
  for (const name of [".", ...(await readdir(folder))]) await chown(at(name), uid, gid);

  const run = () => runServer("dovecot", ["-F", "-c", at("dovecot.conf")], port, { uid, gid });
  for (let serial = 0; serial < MAILBOXES; serial++) {
    await appendFile(at("passwords"), `notes${serial}@builder.example:{PLAIN}${MAIL_PASSWORD}\n`);
    await appendFile(at("tokens"), `notes${serial}@builder.example:{PLAIN}${ACCESS_TOKEN}\n`);
  }
  let stop = await run();
  let serial = 0;

  return {
    tls,
    stop: () => stop(),
    start: async () => void (stop = await run()),
    /** An empty mailbox. `settings` is what an administrator would enter for it. */
    newMailbox() {
      const name = `notes${serial++}`;
      const user = `${name}@builder.example`;
      const maildir = join(folder, name, "mail");
      async function asOwner(work) {
        const auth = { user, pass: MAIL_PASSWORD };
        const client = new ImapFlow({
          host: "127.0.0.1",
          port,
          secure: true,
          tls: { ca: tls.cert },
          auth,
          logger: false,
        });
        await client.connect();
        return work(client).finally(() => client.logout());
      }
      return {
        user,
        maildir,
        settings: {
          host: "127.0.0.1",
          port,
          user,
          secret: MAIL_PASSWORD,
          certificate: tls.cert,
          since: "2020-01-01",
          stampedBy: "mx.builder.example",
        },
        deliver: (message, date?) => asOwner((client) => client.append("INBOX", message, [], date)),
        look: () =>
          asOwner(async (client) => {
            const { uidValidity } = await client.mailboxOpen("INBOX", { readOnly: true });
            const messages = await client.fetchAll("1:*", { flags: true });
            return {
              uidValidity,
              uids: messages.map(({ uid }) => uid),
              flags: messages.map(({ flags }) => [...flags].filter((flag) => flag !== "\\Recent")),
            };
          }),
        removeOldest: () =>
          asOwner((client) => client.mailboxOpen("INBOX").then(() => client.messageDelete("1"))),
        /** With Dovecot stopped. It then numbers the messages afresh, under a new UIDVALIDITY. */
        async loseNumbering() {
          for (const file of await readdir(maildir))
            if (/^dovecot(-uidlist|\..*index)/.test(file)) await rm(join(maildir, file));
        },
      };
    },
  };
}
