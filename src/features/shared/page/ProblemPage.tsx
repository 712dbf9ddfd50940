import type { ReactNode } from 'react';
import { Alert } from '../../../components/Alert';
import { ButtonLink, ButtonRow } from '../../../components/Button';
import { Page } from './Page';

interface Props {
  title: string;
  message: string;
  /** More ways forward than the menu. */
  children?: ReactNode;
}

/** A screen that could not be opened: why, and what to do next. */
export function ProblemPage({ title, message, children }: Props): ReactNode {
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <Alert>{message}</Alert>
      <ButtonRow>
        <ButtonLink variant="primary" href="#/">
          Back to the menu
        </ButtonLink>
        {children}
      </ButtonRow>
    </Page>
  );
}
