import { useRef, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  label: string;
  multiple?: boolean;
  onFile: (...files: File[]) => void;
}

/** It offers every file, since iOS greys out any whose extension in `accept` it does not know. */
export function FileButton({ label, multiple, onFile }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onFile(...target.files);
          // Otherwise choosing the same file again, once mended, would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
