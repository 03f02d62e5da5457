/** What each route takes and gives, read from the generated `paths`. */
import type { paths } from './types';

export type Method = 'get' | 'post' | 'put' | 'delete';

/** The operations of one method under `Base`, by the rest of their path. */
type Routes<Base extends string, M extends Method> = {
  [
    Path in keyof paths as paths[Path][M] extends undefined ? never : Path extends `${Base}${infer Rest}` ? Rest : never
  ]: paths[Path][M];
};

type PathOf<Operation, Known extends string> = Operation extends { parameters: { path: infer Path } }
  ? keyof Path extends Known
    ? unknown
    : { path: Omit<Path, Known> }
  : unknown;

type QueryOf<Operation> = Operation extends { parameters: infer Parameters }
  ? Pick<Parameters, keyof Parameters & 'query'>
  : unknown;

type BodyOf<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content extends { 'application/json': infer Body } ? Body : Blob }
  : unknown;

type Call<Operation, Known extends string> = PathOf<Operation, Known> &
  QueryOf<Operation> &
  BodyOf<Operation> & {
    /** A game's token. Without one the operator's key is sent, if this browser keeps it. */
    token?: string;
    signal?: AbortSignal;
  };

type Answer<Operation> = Operation extends { responses: { 200: { content: { 'application/json': infer Json } } } }
  ? Json
  : never;

type Caller<Operations, Known extends string, IsRaw = false> = <Route extends keyof Operations>(
  route: Route,
  ...call: object extends Call<Operations[Route], Known>
    ? [Call<Operations[Route], Known>?]
    : [Call<Operations[Route], Known>]
) => Promise<IsRaw extends true ? Response : Answer<Operations[Route]>>;

/** The routes under `Base`. `Known` names the path's parameters that the client fills in itself. */
export type Client<Base extends string, Known extends string = never> = {
  [M in Method]: Caller<Routes<Base, M>, Known>;
} & {
  /** For an answer that is a file or a stream. */
  raw: { [M in 'get' | 'post']: Caller<Routes<Base, M>, Known, true> };
};
