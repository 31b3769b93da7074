import { cookies, headers } from "next/headers";
import type { Person } from "@/lib/people/roles";
import { personOfSession, type Session } from "@/lib/people/sessions";
import { served } from "@/lib/served";

/** Over HTTPS the prefix keeps a neighbouring subdomain from planting a session of its own. */
async function sessionCookie(): Promise<{ name: string; secure: boolean }> {
  const secure = (await headers()).get("x-forwarded-proto")?.startsWith("https") ?? false;
  return { name: secure ? "__Host-goodsin" : "goodsin", secure };
}

export async function sessionToken(): Promise<string | undefined> {
  return (await cookies()).get((await sessionCookie()).name)?.value;
}

/** Null signs the browser out. */
export async function keepSession(session: Session | null): Promise<void> {
  const { token, expires } = session ?? { token: "", expires: new Date(0) };
  const options = { httpOnly: true, sameSite: "strict", path: "/" } as const;
  (await cookies()).set({ ...(await sessionCookie()), ...options, value: token, expires });
}

/** Who is making this request. Every kind of credential is known here and nowhere else. */
export async function authenticate(): Promise<Person | null> {
  const token = await sessionToken();
  return token ? personOfSession(served().store, token) : null;
}
