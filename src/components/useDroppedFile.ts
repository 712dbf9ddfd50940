import { useEffect, useEffectEvent } from 'react';

/** Takes a file dropped anywhere on the page, which the browser would otherwise open in its place. */
export function useDroppedFile(onFile: (file: File) => void): void {
  const take = useEffectEvent(onFile);
  useEffect(() => {
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) take(file);
    }
    const listening = new AbortController();
    document.addEventListener('dragover', handle, listening);
    document.addEventListener('drop', handle, listening);
    return () => listening.abort();
  }, []);
}
