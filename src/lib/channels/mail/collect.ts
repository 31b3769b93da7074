import { GoodsinError } from "@/lib/errors";
import { rest, type ChannelHost } from "../channel";
import { forgetChannel, MAILBOX_CHANNEL, Pulse } from "../health";
import { mailFault, openMailbox } from "./imap";
import { loadMailbox, type Mailbox } from "./mailbox";
import { loadSecrets, saveSecrets } from "./secrets";
import { Sweeper } from "./sweep";

const GLANCE_MS = 2000;
/** For a server that announces nothing, and to find a connection that has died in silence. */
const SWEEP_MS = 60_000;
/** Servers lock an account that is tried too often. */
const RECONNECT_MS = { first: 1000, afterRefusal: 60_000, most: 4 * 60_000 };

class Collector {
  private readonly pulse: Pulse;
  private failures = 0;

  constructor(
    private readonly host: ChannelHost,
    private readonly dataFolder: string,
    private readonly mailbox: Mailbox,
  ) {
    this.pulse = new Pulse(host.store, "mailbox", mailbox.settings.user);
  }

  /** Until the stop, or until the settings change. */
  async run(): Promise<void> {
    for (let dueMs = 0; await this.isWanted(); await rest(GLANCE_MS / 2, this.host.signal)) {
      if (performance.now() < dueMs) continue;
      await this.stayConnected().catch(async (error: unknown) => {
        if (!(await this.isWanted())) return;
        const { code, message } = mailFault(error, this.mailbox.settings);
        const isRefusal = code === "mail_sign_in";
        // Servers hang up on idle connections as a matter of course, so one loss is no news.
        if (++this.failures > 1 || isRefusal) await this.pulse.failed(message);
        const firstMs = isRefusal ? RECONNECT_MS.afterRefusal : RECONNECT_MS.first;
        dueMs = performance.now() + Math.min(RECONNECT_MS.most, firstMs * 2 ** (this.failures - 1));
      });
    }
  }

  private async isWanted(): Promise<boolean> {
    if (this.host.signal.aborted) return false;
    // A store that is away has not changed the settings.
    const current = await loadMailbox(this.host.store).catch(() => this.mailbox);
    return current?.revision === this.mailbox.revision;
  }

  private async stayConnected(): Promise<void> {
    const { host, dataFolder } = this;
    const { settings } = this.mailbox;
    const secrets = await loadSecrets(dataFolder, settings);
    if (!secrets)
      throw new GoodsinError(
        "mail_sign_in",
        "The mailbox's password is not on this machine. An administrator must enter it again.",
      );
    const mailbox = await openMailbox(settings, secrets, (renewed) =>
      saveSecrets(dataFolder, settings, renewed),
    );
    const { client } = mailbox;
    const hangUp = (): void => client.close();
    let sweepAtMs = 0;
    client.on("exists", () => (sweepAtMs = 0));
    host.signal.addEventListener("abort", hangUp);
    try {
      const sweeper = await Sweeper.open(host, settings, mailbox);
      for (; await this.isWanted(); await rest(GLANCE_MS, host.signal)) {
        if (!client.usable) throw new Error("The server hung up.");
        if (performance.now() < sweepAtMs && !sweeper.hasRetries) continue;
        sweepAtMs = performance.now() + SWEEP_MS;
        const messages = sweeper.sweep();
        for (let isDone = false; !isDone;) {
          isDone = (await messages.next()).done === true;
          if (!(await this.isWanted())) return;
          // The messages behind one that ended the connection are not to blame for it.
          if (!client.usable) throw new Error("The server hung up.");
          this.failures = 0;
          await this.pulse.worked();
        }
      }
    } finally {
      host.signal.removeEventListener("abort", hangUp);
      hangUp();
    }
  }
}

/** Collects from whichever mailbox is set up, until the stop. It never throws. */
export async function collectMail(host: ChannelHost, dataFolder: string): Promise<void> {
  const { store, signal } = host;
  for (let wasCollecting = false; !signal.aborted;) {
    const mailbox = await loadMailbox(store).catch(() => undefined);
    // The last heartbeat may have crossed with the mailbox's removal.
    if (mailbox === null && wasCollecting) await forgetChannel(store, MAILBOX_CHANNEL).catch(() => undefined);
    wasCollecting = Boolean(mailbox);
    await (mailbox ? new Collector(host, dataFolder, mailbox).run() : rest(GLANCE_MS, signal));
  }
}
