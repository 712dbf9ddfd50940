import { useEffect, useEffectEvent } from 'react';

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
