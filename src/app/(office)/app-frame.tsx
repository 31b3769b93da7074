"use client";

import {
  AppShell,
  Avatar,
  Badge,
  Box,
  Burger,
  Group,
  Menu,
  Text,
  TextInput,
  UnstyledButton,
} from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { IconKey, IconLogout, IconSearch, IconUser } from "@tabler/icons-react";
import SearchForm from "next/form";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { hasAccess, ROLES, type Person } from "@/lib/people/pure";
import { Link } from "../components/link";
import { Logo } from "../components/logo";
import { SignInAgain } from "../components/sign-in-again";
import { api } from "../http/api";
import { forgetOfflineCopy } from "../phone/offline-copy";
import { Navigation } from "./navigation";

function signOut(): void {
  api("/api/session", { method: "DELETE" }).then(
    () => forgetOfflineCopy().then(() => location.replace("/sign-in")),
    ({ message }: Error) => notifications.show({ color: "red", title: "You are still signed in", message }),
  );
}

function PersonMenu({ person }: { person: Person }): ReactNode {
  return (
    <Menu position="bottom-end" width={220} shadow="md">
      <Menu.Target>
        <UnstyledButton aria-label={`Account of ${person.name}`}>
          <Group gap="xs" wrap="nowrap">
            <Avatar color="teal" size={32} aria-hidden>
              <IconUser size={18} />
            </Avatar>
            <Text size="sm" fw={500} visibleFrom="md" maw={180} truncate>
              {person.name}
            </Text>
          </Group>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{ROLES[person.role]}</Menu.Label>
        <Menu.Item component={Link} href="/account" leftSection={<IconKey size={16} aria-hidden />}>
          Change password
        </Menu.Item>
        <Menu.Item onClick={signOut} leftSection={<IconLogout size={16} aria-hidden />}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

interface Props {
  person: Person;
  isDemo: boolean;
  children: ReactNode;
}

export function AppFrame({ person, isDemo, children }: Props): ReactNode {
  const [opened, { toggle, close }] = useDisclosure();
  const path = usePathname();
  // A desk needs the full width, so the sidebar collapses there.
  const atDesk = /^\/(review\/|invoices\/[a-z0-9]{15}$)/.test(path);
  return (
    <AppShell
      header={{ height: 52 }}
      navbar={{ width: 208, breakpoint: "sm", collapsed: { mobile: !opened, desktop: atDesk && !opened } }}
      transitionDuration={0}
    >
      <AppShell.Header>
        <a href="#content" className="skip-link">
          Skip to the content
        </a>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger
            opened={opened}
            onClick={toggle}
            size="sm"
            hiddenFrom={atDesk ? undefined : "sm"}
            aria-label="Menu"
            aria-expanded={opened}
          />
          <Box component={Link} href="/" td="none" w={{ sm: 212 }} onClick={close}>
            <Logo />
          </Box>
          {path !== "/search" && hasAccess(person, "staff") && (
            <Box visibleFrom="sm" flex="0 1 26rem">
              <SearchForm action="/search" role="search" prefetch={false}>
                <TextInput
                  name="q"
                  type="search"
                  aria-label="Find a note"
                  placeholder="Find a note by number, order or any word"
                  variant="filled"
                  leftSection={<IconSearch size={16} aria-hidden />}
                />
              </SearchForm>
            </Box>
          )}
          <Group ml="auto" gap="sm" wrap="nowrap" flex="none">
            {isDemo && <Badge color="yellow">Sample firm</Badge>}
            <PersonMenu person={person} />
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar
        p="xs"
        aria-label="Main"
        className="navigation"
        data-opened={opened}
        data-at-desk={atDesk}
      >
        <Navigation person={person} onLeave={close} />
      </AppShell.Navbar>
      <AppShell.Main id="content">{children}</AppShell.Main>
      <SignInAgain />
    </AppShell>
  );
}
