import type { ReactNode } from 'react';
import { Choice } from '../../../components/Choice';
import type { Announce } from '../../../rules/battleship/types';

const EXPLANATIONS: Record<Announce, string> = {
  outline: 'A sinking names the ship and shows where it lay.',
  name: 'A sinking names the ship, but not where it lay.',
  hits: 'Every hit names the ship.',
};

export function AnnounceChoice({
  value,
  onChange,
}: {
  value: Announce;
  onChange: (announce: Announce) => void;
}): ReactNode {
  return (
    <Choice
      label="What is announced"
      options={{ outline: 'Outline', name: 'Name', hits: 'Every hit' }}
      value={value}
      onChange={onChange}
      note={EXPLANATIONS[value]}
    />
  );
}
