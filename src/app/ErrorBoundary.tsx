import { Component, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { ProblemPage } from '@/features/shared/page/Page';
import { ExportButton } from '@/features/shared/share/ExportButton';

interface Props {
  /** Going somewhere else clears the error. */
  place: string;
  children: ReactNode;
}

interface State {
  error: Error | null;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: unknown): State {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidUpdate({ place }: Props, { error }: State): void {
    if (error && place !== this.props.place) this.setState({ error: null });
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const failedToLoad = /chunk/i.test(`${error.name} ${error.message}`);
    const message = failedToLoad
      ? 'This screen could not be fetched. Check the connection, then reload.'
      : `Your saved games are safe. Reload to carry on. The fault: ${error.message}`;
    return (
      <ProblemPage title="Something went wrong" message={message}>
        <Button onClick={() => location.reload()}>Reload</Button>
        <ExportButton label="Export the game" />
      </ProblemPage>
    );
  }
}
