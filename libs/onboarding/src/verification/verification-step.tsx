import { Box, Stack, Text, Title } from '@mantine/core';
import { InboxHint } from '@tajir/auth-session';
import type { ReactNode } from 'react';
import { SignUpSteps, type SignUpStep } from '../sign-up/sign-up-steps';

interface VerificationStepProps {
  step: SignUpStep;
  title: string;
  prompt: string;
  children: ReactNode;
}

export function VerificationStep({ step, title, prompt, children }: VerificationStepProps) {
  return (
    <Box maw="24rem" mx="auto" mt="8vh">
      <SignUpSteps current={step} />
      <Title>{title}</Title>
      <Text c="dimmed" mt={4} mb="lg">
        {prompt}
      </Text>
      <Stack>
        {children}
        <InboxHint />
      </Stack>
    </Box>
  );
}
