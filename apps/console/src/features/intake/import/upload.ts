import type { InferResponseType } from 'hono/client';
import { api, refusal } from '#shared/api.ts';

export type Receipt = InferResponseType<typeof api.imports.$post, 200>;

const BROKE_OFF = 'The server did not answer, or the file could not be read. A folder cannot be imported.';

/** Streams the file from disk. XMLHttpRequest, because fetch does not report an upload's progress. */
export function upload(file: File, onProgress: (sentBytes: number) => void): Promise<Receipt> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', api.imports.$path({ query: { name: file.name } }));
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onerror = () => reject(new Error(BROKE_OFF));
    request.onload = () => {
      if (request.status === 200 && request.response) resolve(request.response);
      else reject(refusal(request.status, request.response));
    };
    request.send(file);
  });
}
