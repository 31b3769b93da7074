"use client";

import { Alert, Button, NativeSelect, Portal, Stack, Text } from "@mantine/core";
import { IconPrinter } from "@tabler/icons-react";
import { QRCodeSVG } from "qrcode.react";
import { Fragment, useState, type ReactNode } from "react";
import { Form } from "@/app/components/form";
import { counted } from "@/app/components/format";
import { Timestamp } from "@/app/components/values";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { PhoneCode } from "@/lib/people";
import type { SiteChoice } from "../people/user-form";
import { DialogSection } from "./dialog-section";
import classes from "./poster.module.css";
import { RevokeButton, Row, Rows } from "./rows";

const ANY_SITE = { value: "", label: "Any site" };

function Poster({ name, link }: { name: string; link: string }): ReactNode {
  return (
    <Stack align="center" ta="center" gap={6}>
      <Text fw={700} fz="xl">
        Send delivery notes to the office
      </Text>
      <Text>{name}</Text>
      <QRCodeSVG value={link} size={240} level="M" marginSize={4} title="QR code" />
      <Text size="sm">Point your phone’s camera at this, then photograph each note.</Text>
      <Text size="sm">
        Or type this code into goodsin:{" "}
        <Text span inherit fw={700} ff="monospace" style={{ whiteSpace: "nowrap" }}>
          {link.split("/").at(-1)}
        </Text>
      </Text>
      <Text size="xs" c="dimmed" style={{ overflowWrap: "anywhere" }}>
        {link}
      </Text>
    </Stack>
  );
}

function NewCode({ sites }: { sites: SiteChoice[] }): ReactNode {
  const action = useAction();
  const [poster, setPoster] = useState<{ name: string; link: string } | null>(null);
  if (poster)
    return (
      <Stack>
        <Poster {...poster} />
        <Portal>
          <div className={classes.printed}>
            <Poster {...poster} />
          </div>
        </Portal>
        {location.protocol !== "https:" && (
          <Alert color="yellow">
            The code leads to {location.origin}, which phones may not reach. They also need HTTPS to find the
            site and to open with no signal. Set up an HTTPS address for goodsin, open it there, and make the
            code again.
          </Alert>
        )}
        <Text size="sm" c="dimmed">
          It is not shown again. Anyone who scans it can send notes, and sees what is wanted and on hire at
          this site, without prices.
        </Text>
        <Button onClick={() => print()} leftSection={<IconPrinter size={16} aria-hidden />}>
          Print it
        </Button>
      </Stack>
    );

  async function make({ site }: Record<string, string>): Promise<void> {
    const name = (sites.find(({ value }) => value === site) ?? ANY_SITE).label.slice(0, 100);
    const { path } = await api<{ path: string }>("/api/channels/codes", { body: { name, site } });
    setPoster({ name, link: location.origin + path });
  }
  return (
    <Form action={action} send={make} submitLabel="Make the QR code">
      <NativeSelect
        name="site"
        label="Site"
        description="Suggested to the sender when the phone does not know where it is."
        data={[...sites, ANY_SITE]}
        data-autofocus
      />
    </Form>
  );
}

export function PhoneCodes({ codes, sites }: { codes: PhoneCode[]; sites: SiteChoice[] }): ReactNode {
  return (
    <DialogSection
      title="Site phones"
      description="Site staff join by scanning a QR code. They need no account and no app."
      button="New QR code"
      dialog={{ title: "A QR code for site phones", body: () => <NewCode sites={sites} /> }}
    >
      <Rows label="QR codes and phones" empty="Make a code for each site, and put it up in the cabin.">
        {codes.map(({ id, name, created, phones }) => (
          <Fragment key={id}>
            <Row
              name={<b>{name}</b>}
              detail={
                <>
                  {counted(phones.length, "phone")} · Made <Timestamp value={created} ago />
                </>
              }
            >
              <RevokeButton
                verb="Revoke"
                name={`the code for ${name}`}
                path={`/api/channels/codes/${id}`}
                consequence="Every phone that joined with this code is signed out at once, until it joins again. Photos that are waiting on those phones are kept."
              />
            </Row>
            {phones.map((phone) => (
              <Row
                key={phone.id}
                isInset
                name={phone.name}
                detail={
                  <>
                    Seen <Timestamp value={phone.lastUsed || phone.created} ago />
                  </>
                }
              >
                <RevokeButton
                  verb="Remove"
                  name={`the phone of ${phone.name}`}
                  path={`/api/channels/phones/${phone.id}`}
                  consequence="The phone is signed out at once. Whoever still has the QR code can join again, unless you revoke that too."
                />
              </Row>
            ))}
          </Fragment>
        ))}
      </Rows>
    </DialogSection>
  );
}
