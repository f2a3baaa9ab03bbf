import { plural } from '@acs/text';
import { Upload } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, use, useRef, useState } from 'react';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog-on-demand.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { DropZone } from './drop-zone.tsx';
import { useImportJobs } from './use-import-jobs.ts';

const JobView = onDemand('the receipt', async () => (await import('./job-view.tsx')).JobView);
const ChooseFiles = createContext<(() => void) | undefined>(undefined);

/** Sits above the pages, so that an upload and its receipt outlast navigation. */
export function Importer({ children }: { readonly children: ReactNode }): ReactNode {
  const { jobs, unfinished, add, clear } = useImportJobs();
  const [open, setOpen] = useState(false);
  const mayImport = useCan('import');
  const picker = useRef<HTMLInputElement>(null);

  function start(files: readonly File[]): void {
    if (files.length === 0) return;
    add(files);
    setOpen(true);
  }
  // A receipt is dropped only once it has been on the screen.
  function close(): void {
    setOpen(false);
    if (unfinished === 0) clear();
  }

  return (
    <ChooseFiles value={() => picker.current?.click()}>
      {children}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          start([...(input.files ?? [])]);
          // Or choosing the same file again would be no change.
          input.value = '';
        }}
      />
      {mayImport && <DropZone onFiles={start} />}
      {!open && jobs.length > 0 && (
        <Button variant="primary" icon={Upload} className="fixed right-6 bottom-16 z-30" onClick={() => setOpen(true)}>
          {unfinished > 0 ? `Importing ${plural(unfinished, 'file')}…` : 'Show the import receipt'}
        </Button>
      )}
      <Dialog
        wide
        open={open}
        onClose={close}
        title="Import"
        footer={
          <>
            <ImportButton>Add files</ImportButton>
            <Button variant="primary" onClick={close}>
              {unfinished > 0 ? 'Continue in the background' : 'Done'}
            </Button>
          </>
        }
      >
        <div className="divide-y">
          {jobs.map((job) => (
            <JobView key={job.id} job={job} onOpenSession={close} />
          ))}
        </div>
      </Dialog>
    </ChooseFiles>
  );
}

export function ImportButton(props: Pick<ComponentProps<typeof Button>, 'variant' | 'children'>): ReactNode {
  const choose = use(ChooseFiles);
  return useCan('import') && <Button icon={Upload} onClick={choose} {...props} />;
}
