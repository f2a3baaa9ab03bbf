import { useEffect, useState } from 'react';

const PAUSE_MS = 300;

/** The text as it was when the typing last paused, and a way to catch up at once. */
export function useSettled(text: string): [settled: string, catchUp: () => void] {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return [settled, () => setSettled(text)];
}
