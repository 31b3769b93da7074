"use client";

import { Badge, NavLink, Text } from "@mantine/core";
import {
  IconAntenna,
  IconBuildingWarehouse,
  IconBulb,
  IconBulldozer,
  IconCalendarCheck,
  IconCamera,
  IconChartLine,
  IconChecklist,
  IconClipboardList,
  IconCloudUpload,
  IconCrane,
  IconFileInvoice,
  IconFlag,
  IconHome,
  IconReceipt,
  IconRubberStamp,
  IconSearch,
  IconSettings,
  IconUsers,
  type Icon,
} from "@tabler/icons-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import useSWR from "swr";
import { hasAccess, isOffice, type Access, type Person } from "@/lib/people/pure";
import { formatQuantity } from "../components/format";
import { Link } from "../components/link";

const WAITING_REFRESH_MS = 10_000;

const NAV_GROUPS: Record<string, [label: string, href: string, icon: Icon, access: Access][]> = {
  "": [
    ["Home", "/", IconHome, "staff"],
    ["Review", "/review", IconChecklist, "office"],
    ["Approvals", "/approvals", IconRubberStamp, "costs"],
    ["Upload", "/batches", IconCloudUpload, "staff"],
    ["Photograph", "/phone", IconCamera, "staff"],
    ["Search", "/search", IconSearch, "staff"],
  ],
  Books: [
    ["Deliveries", "/receipts", IconReceipt, "staff"],
    ["Orders", "/orders", IconClipboardList, "office"],
    ["Hire", "/hire", IconBulldozer, "office"],
    ["Invoices", "/invoices", IconFileInvoice, "office"],
    ["Jobs", "/jobs", IconChartLine, "costs"],
    ["Month end", "/month-end", IconCalendarCheck, "office"],
  ],
  "Set-up": [
    ["Getting started", "/start", IconFlag, "administrator"],
    ["Suppliers", "/suppliers", IconBuildingWarehouse, "office"],
    ["Sites", "/sites", IconCrane, "office"],
    ["Supplier rules", "/lessons", IconBulb, "office"],
    ["Phones and e-mail", "/channels", IconAntenna, "office"],
    ["People", "/people", IconUsers, "administrator"],
    ["Settings", "/settings", IconSettings, "administrator"],
  ],
};

export function Navigation({ person, onLeave }: { person: Person; onLeave(): void }): ReactNode {
  const section = `/${usePathname().split("/")[1]}`;
  const { data } = useSWR<{ waiting: number }>(isOffice(person) ? "/api/waiting" : null, {
    refreshInterval: WAITING_REFRESH_MS,
  });

  return Object.entries(NAV_GROUPS).map(([group, places]) => {
    const open = places.filter(([, , , access]) => hasAccess(person, access));
    return (
      <div key={group}>
        {group && open.length > 1 && (
          <Text size="xs" fw={600} c="dimmed" px="sm" mt="md" mb={4}>
            {group}
          </Text>
        )}
        {open.map(([label, href, Picture]) => (
          <NavLink
            key={href}
            component={Link}
            href={href}
            label={label}
            aria-current={href === section ? "page" : undefined}
            onClick={onLeave}
            leftSection={<Picture size={18} stroke={1.75} aria-hidden />}
            rightSection={
              href === "/review" && data?.waiting ? (
                <Badge color="orange">{formatQuantity(data.waiting)}</Badge>
              ) : null
            }
            py={6}
            fw={500}
            bdrs="md"
          />
        ))}
      </div>
    );
  });
}
