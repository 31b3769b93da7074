"use client";

import { Button, Group, Loader, SimpleGrid, Text } from "@mantine/core";
import { IconArrowRight } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { counted, formatQuantity } from "@/app/components/format";
import { Link, TextLink } from "@/app/components/link";
import { Section } from "@/app/components/page-body";
import { StaleDataAlert } from "@/app/components/stale-data-alert";
import { Timestamp } from "@/app/components/values";
import { usePolling } from "@/app/http/use-polling";
import type { HomeOverview } from "@/lib/queries";
import { BarList } from "./bar-list";
import { MoneyTiles } from "./money-tiles";
import { NothingPosted } from "./nothing-posted";
import { Notices } from "./notices";
import { percentUntouched, TrendChart } from "./trend-chart";

function Headline({ figure, children }: { figure: string; children: ReactNode }): ReactNode {
  return (
    <Group align="baseline" gap="xs" mt={-8}>
      <Text fz={36} fw={650} lh={1.1} className="figure">
        {figure}
      </Text>
      <Text size="sm" c="dimmed">
        {children}
      </Text>
    </Group>
  );
}

function errorRate({ trend: { untouched }, errors: { corrected, misread } }: HomeOverview): string {
  if (corrected === 0) return "None of those has been corrected or reversed since.";
  const share = misread > 0 ? ` (${Number(((100 * misread) / untouched).toPrecision(2))}%)` : "";
  return `Corrected or reversed since: ${corrected}. Misread by goodsin: ${misread}${share}.`;
}

function Charts({ overview }: { overview: HomeOverview }): ReactNode {
  const { waiting, trend, work, batches } = overview;
  const share = percentUntouched(trend);
  const span = `in the last ${counted(trend.periods.length, trend.unit)}`;
  const basis = work.notes
    ? `From the latest ${counted(work.notes, "note")} that needed review.`
    : "No note has needed review in the last three months.";
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
      <Section
        title="Waiting for review"
        actions={
          waiting.count > 0 && (
            <Button
              component={Link}
              href="/review"
              size="xs"
              my={-3}
              rightSection={<IconArrowRight size={14} aria-hidden />}
            >
              Start reviewing
            </Button>
          )
        }
      >
        <Headline figure={formatQuantity(waiting.count)}>
          {waiting.oldest ? (
            <>
              The oldest came in <Timestamp value={waiting.oldest} ago />.
            </>
          ) : (
            "Nothing needs you."
          )}
        </Headline>
        <BarList rows={waiting.byAge} colours={["teal.5", "yellow.4", "orange.5", "red.5"]} />
        {batches.working > batches.stuck && (
          <Group gap="xs" fz="sm">
            <Loader size={14} aria-hidden />
            <TextLink href="/batches?show=working">
              {counted(batches.working - batches.stuck, "batch is", "batches are")} being read
            </TextLink>
          </Group>
        )}
      </Section>
      <Section title="Posted automatically">
        <Headline figure={share === null ? "–" : `${share}%`}>
          {share === null
            ? `No note came in ${span}.`
            : `${formatQuantity(trend.untouched)} of ${counted(trend.notes, "note")} ${span}.`}
        </Headline>
        <TrendChart trend={trend} />
        {trend.untouched > 0 && <Text size="sm">{errorRate(overview)}</Text>}
      </Section>
      <Section title="Suppliers that need the most review" description={basis}>
        <BarList rows={work.suppliers} colours={["blue.4"]} linkPrefix="/review?supplier=" />
      </Section>
      <Section title="Commonest reasons for review" description={basis}>
        <BarList rows={work.reasons} colours={["blue.4"]} linkPrefix="/review?reason=" />
      </Section>
    </SimpleGrid>
  );
}

export function Dashboard({ initial }: { initial: HomeOverview }): ReactNode {
  const { data, error } = usePolling(
    "/api/overview",
    initial,
    ({ batches, start }) => batches.working > 0 && !start.hasPosted,
  );
  return (
    <>
      <StaleDataAlert error={error} />
      <Notices overview={data} />
      {(data.start.hasPosted || data.start.orders > 0) && <MoneyTiles />}
      {data.start.hasPosted ? <Charts overview={data} /> : <NothingPosted overview={data} />}
    </>
  );
}
