import { Stack, Tabs, Text, Title } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { SiteLists, SiteTicket } from "@/lib/queries";
import { Card, CardList } from "./card";
import { HireCard } from "./hire-card";
import type { OwnSites } from "./use-site-lists";

function TicketCard({ number, supplier, goods, isWithOffice }: SiteTicket): ReactNode {
  return (
    <Card
      title={number}
      status={isWithOffice ? ["With the office", "blue"] : ["Wanted", "orange"]}
      lines={[supplier, ...goods]}
    />
  );
}

interface PanelProps {
  title: string;
  advice: string;
  sites: SiteLists[];
  cardsOf(site: SiteLists): ReactNode[];
}

function Panel({ title, advice, sites, cardsOf }: PanelProps): ReactNode {
  const listed = sites
    .map((site) => ({ site, cards: cardsOf(site) }))
    .filter(({ cards }) => cards.length > 0);
  return (
    <>
      <Title order={1}>{title}</Title>
      <Text size="sm" c="dimmed">
        {listed.length > 0 ? advice : "There is nothing here just now."}
      </Text>
      {listed.map(({ site, cards }) => (
        <Stack key={site.id} gap="xs">
          <Title order={2}>{site.name}</Title>
          <CardList label={`${title} at ${site.name}`}>{cards}</CardList>
        </Stack>
      ))}
    </>
  );
}

interface Props extends OwnSites {
  isOffline: boolean;
  /** The sender's own notes. */
  children: ReactNode;
}

/** The tabs show only where a site has wanted tickets or hire. */
export function SiteTabs({ sites, refresh, isOffline, children }: Props): ReactNode {
  const [tab, setTab] = useState<string | null>("notes");
  if (sites.length === 0) return children;

  const toFind = sites.flatMap(({ wanted }) => wanted).filter(({ isWithOffice }) => !isWithOffice);
  const asItStood = isOffline && "This list is from when you last had a signal.";
  const panels = {
    notes: children,
    wanted: (
      <Panel
        title="Wanted notes"
        advice={asItStood || "The office has been billed for these. Photograph any that you can find."}
        sites={sites}
        cardsOf={({ wanted }) =>
          wanted.map((ticket) => <TicketCard key={`${ticket.supplier}/${ticket.number}`} {...ticket} />)
        }
      />
    ),
    hire: (
      <Panel
        title="On hire"
        advice={
          asItStood
            ? `${asItStood} Asking for an off-hire needs one.`
            : "Each of these is charged until it is off-hired. Say when you have finished with it."
        }
        sites={sites}
        cardsOf={({ onHire }) =>
          onHire.map((item) => (
            <HireCard
              key={`${item.noteId}/${item.line}`}
              item={item}
              isOffline={isOffline}
              refresh={refresh}
            />
          ))
        }
      />
    ),
  };
  return (
    <Tabs
      value={tab}
      onChange={setTab}
      keepMounted={false}
      styles={{ tab: { height: 48, paddingInline: 8 } }}
    >
      <Tabs.List grow mb="md">
        <Tabs.Tab value="notes">Your notes</Tabs.Tab>
        <Tabs.Tab value="wanted" fw={toFind.length > 0 ? 700 : undefined}>
          Wanted ({toFind.length})
        </Tabs.Tab>
        <Tabs.Tab value="hire">On hire ({sites.flatMap(({ onHire }) => onHire).length})</Tabs.Tab>
      </Tabs.List>
      {Object.entries(panels).map(([value, panel]) => (
        <Tabs.Panel key={value} value={value}>
          <Stack>{panel}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
