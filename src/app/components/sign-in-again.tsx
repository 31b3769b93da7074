"use client";

import { Modal, Text } from "@mantine/core";
import { useDisclosure, useWindowEvent } from "@mantine/hooks";
import type { ReactNode } from "react";
import { mutate } from "swr";
import { SIGNED_IN, SIGNED_OUT } from "../http/api";
import { SignInForm } from "./sign-in-form";

/** Opens over the page when a sign-in has expired, so that nothing typed is lost. */
export function SignInAgain(): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  useWindowEvent(SIGNED_OUT, open);

  function resume(): void {
    close();
    window.dispatchEvent(new Event(SIGNED_IN));
    void mutate(() => true);
  }
  return (
    <Modal opened={opened} onClose={close} title="Sign in again" zIndex={500} closeOnClickOutside={false}>
      <Text size="sm" c="dimmed" mb="md">
        You have been signed out. What you typed on this page is still here.
      </Text>
      <SignInForm onSignedIn={resume} />
    </Modal>
  );
}
