"use client";

import { Accordion, Badge, Box, Button, Group, Progress, Stack, Text, ThemeIcon } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import { useRef, useState, type ReactNode } from "react";
import { Link } from "@/app/components/link";
import { ErrorAlert } from "@/app/components/states";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { SetUpProgress, SetUpStep } from "@/lib/queries";
import { LinkButton } from "../components/page-elements";

export interface StepContent {
  title: string;
  why: string;
  /** What is on file for it. */
  summary: string;
  body: ReactNode;
}

interface Step extends StepContent {
  id: SetUpStep;
  state: SetUpProgress["steps"][SetUpStep];
}

const isToDo = ({ state }: Step): boolean => state === "to_do";

function StepHeading({ step: { title, summary, state }, number }: { step: Step; number: number }): ReactNode {
  const isDone = state === "done";
  return (
    <Group component="span" gap="sm" wrap="nowrap" pr="xs">
      <ThemeIcon component="span" radius="xl" size={30} variant={isDone ? "filled" : "light"} aria-hidden>
        {isDone ? <IconCheck size={18} /> : number}
      </ThemeIcon>
      <Box component="span" flex={1} miw={0}>
        <Text span display="block" fw={600}>
          {title}
        </Text>
        <Text span display="block" size="sm" fw={400} c="dimmed" truncate>
          {summary}
        </Text>
      </Box>
      {state !== "to_do" && (
        <Badge component="span" color={isDone ? "green" : "gray"} flex="none">
          {isDone ? "Done" : "Later"}
        </Badge>
      )}
    </Group>
  );
}

/** Opens on the first step that is still to do. A step stays open once it is done, since more may be added. */
export function StepList({ steps }: { steps: Step[] }): ReactNode {
  const [openId, setOpenId] = useState<string | null>(steps.find(isToDo)?.id ?? null);
  const controls = useRef<Record<string, HTMLElement | null>>({});
  const home = useRef<HTMLAnchorElement>(null);
  const action = useAction();
  const doneCount = steps.filter(({ state }) => state === "done").length;

  function moveOn(from: number): void {
    const next = [...steps.slice(from + 1), ...steps.slice(0, from)].find(isToDo);
    setOpenId(next?.id ?? null);
    (next ? controls.current[next.id] : home.current)?.focus();
  }

  const leaveForLater = (at: number): Promise<void> =>
    action.run(() => api("/api/start", { body: { later: steps[at]!.id } }).then(() => moveOn(at)));

  return (
    <Stack>
      <Group gap="sm" wrap="nowrap">
        <Progress flex={1} value={(100 * doneCount) / steps.length} aria-label="Steps done" />
        <Text size="sm" fw={600} role="status">
          {doneCount} of {steps.length} done
        </Text>
      </Group>
      <Accordion variant="contained" order={2} value={openId} onChange={setOpenId} transitionDuration={0}>
        {steps.map((step, at) => (
          <Accordion.Item key={step.id} value={step.id} bg="white">
            <Accordion.Control ref={(control) => void (controls.current[step.id] = control)}>
              <StepHeading step={step} number={at + 1} />
            </Accordion.Control>
            <Accordion.Panel>
              {step.id === openId && (
                <Stack>
                  <Text size="sm">{step.why}</Text>
                  {step.body}
                  <ErrorAlert error={action.error} />
                  <Group>
                    {step.state === "done" ? (
                      <Button onClick={() => moveOn(at)}>Continue</Button>
                    ) : (
                      <Button variant="light" loading={action.busy} onClick={() => leaveForLater(at)}>
                        Leave for later
                      </Button>
                    )}
                  </Group>
                </Stack>
              )}
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      <Group gap="sm">
        <Button component={Link} ref={home} href="/" variant={steps.some(isToDo) ? "default" : "filled"}>
          Go to Home
        </Button>
        <LinkButton href="/people">Invite your colleagues</LinkButton>
      </Group>
    </Stack>
  );
}
