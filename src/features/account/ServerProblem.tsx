import type { ReactNode } from 'react';
import { Alert } from '../../components/Alert';
import type { Problem } from '../../lib/result';

export const ServerProblem = ({ problem }: { problem: Problem | null }): ReactNode =>
  problem && <Alert>{problem.message}</Alert>;
