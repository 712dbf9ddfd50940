import type { ReactNode } from 'react';
import { hasServer } from '../../services/api/address';
import { ProblemPage } from '../shared/page/Page';

export function NeedsServer({ children }: { children: ReactNode }): ReactNode {
  if (hasServer) return children;
  return (
    <ProblemPage
      title="This needs a server"
      message="Profiles and matches need the hindsight command to serve the page. This copy is only files, and everything else works."
    />
  );
}
