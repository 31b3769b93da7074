import type { Metadata, Viewport } from "next";
import { forbidden, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { isGoodsinError } from "@/lib/errors";
import { loadMasterData } from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../components/document-title";
import { authenticateSender, phoneToken } from "../http/authenticate";
import { Phone } from "./phone";
import { RevokedCode } from "./revoked-code";

export const metadata: Metadata = {
  manifest: "/phone.webmanifest",
  icons: { icon: "/icon.svg", apple: "/phone-192.png" },
  appleWebApp: { title: "goodsin", statusBarStyle: "default" },
};

export const viewport: Viewport = { themeColor: "#ffffff", viewportFit: "cover" };

async function PhonePage(): Promise<ReactNode> {
  const sender = await authenticateSender().catch((error: unknown) => {
    if (isGoodsinError(error, "forbidden")) forbidden();
    throw error;
  });
  if (!sender) return (await phoneToken()) ? <RevokedCode /> : redirect("/sign-in?next=/phone");

  const { sites } = await loadMasterData(served().store);
  const places = sites.map(({ id, name, latitude, longitude }) => ({ id, name, latitude, longitude }));
  return <Phone sender={sender} sites={places.sort((one, other) => one.name.localeCompare(other.name))} />;
}

export default withTitle("Send a note", PhonePage);
