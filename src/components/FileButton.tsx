import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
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

/** Takes files dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useDroppedFile(onFile: (...files: File[]) => void): void {
  const take = useEffectEvent(onFile);
  useEffect(() => {
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const { files } = event.dataTransfer;
      if (event.type === 'drop' && files.length > 0) take(...files);
    }
    const listening = new AbortController();
    document.addEventListener('dragover', handle, listening);
    document.addEventListener('drop', handle, listening);
    return () => listening.abort();
  }, []);
}
