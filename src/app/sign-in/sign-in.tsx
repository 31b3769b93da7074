"use client";

import { useEffect, type ReactNode } from "react";
import { SignInForm } from "../components/sign-in-form";

export function SignIn({ next, fromElsewhere }: { next: string; fromElsewhere: boolean }): ReactNode {
  // A strict cookie stays behind when a link in an e-mail is followed. Asking again from here brings it.
  useEffect(() => {
    if (fromElsewhere) location.replace(next);
  }, [fromElsewhere, next]);
  return <SignInForm onSignedIn={() => location.replace(next)} />;
}
