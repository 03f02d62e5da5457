// Generated from the Rust types by `npm run types`. Do not edit.

export interface paths {
  "/api/health": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Whether the server answers and its database is sound */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Health"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/server": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The server's version and limits */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ServerInfo"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/openapi.json": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** This description */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": unknown;
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/catalogue": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Scenarios, army lists and bots */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Catalogue"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/previews": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** A scenario's sides, sizes and opening scene, with players' choices made */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["PreviewWanted"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ScenarioPreview"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List every game */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["GameList"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    /** Start a game */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["NewGame"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CreatedGame"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/import": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Take in a saved game, with every person at the host's screen */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      /** @description The file's bytes: at most 64 MiB. */
      requestBody: {
        content: {
          "application/octet-stream": unknown;
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CreatedGame"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/briefs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** List the games whose tokens one holds */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["KeptGames"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["GameList"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/take-up": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Get a host's token; for an online game, only with the key */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["IssuedToken"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The game as this token may know it */
    get: {
      parameters: {
        query?: {
          side?: string | null;
          since?: number | null;
          undos?: number | null;
          started?: number | null;
          last?: number | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["GameReply"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    /** Delete a game (host) */
    delete: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Done"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/orders": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give an order; it is answered once it is stored */
    post: {
      parameters: {
        query?: {
          side?: string | null;
          since?: number | null;
          undos?: number | null;
          started?: number | null;
          last?: number | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["NewOrder"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["GameReply"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/live": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A reply now and after every change; `closed` ends it for good */
    get: {
      parameters: {
        query?: {
          side?: string | null;
          since?: number | null;
          undos?: number | null;
          started?: number | null;
          last?: number | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "text/event-stream": components["schemas"]["GameReply"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/log": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A stretch of the log */
    get: {
      parameters: {
        query?: {
          side?: string | null;
          from?: number | null;
          to?: number | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["LogPage"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/scene": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The scene after so many events */
    get: {
      parameters: {
        query: {
          side?: string | null;
          after: number;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["PastScene"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/query": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Ask the game a question: reach, odds, a route */
    post: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["GameQuery"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["GameAnswer"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/hint": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What the marshal would do, and why */
    get: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Hint"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/review": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A finished game's chances, swings and costliest orders */
    get: {
      parameters: {
        query?: {
          side?: string | null;
          of?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Review"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/ledger": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A campaign's account book */
    get: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Ledger"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/ledger.csv": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The same, as CSV */
    get: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "text/csv; charset=utf-8": string;
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/chronicle": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A campaign's years that are over, as an annalist tells them */
    get: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Chronicle"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/report": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The story of the game, as one HTML file */
    get: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "text/html; charset=utf-8": string;
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/export": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The saved game; before the end, with no seed or others' secrets */
    get: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": Record<string, never>;
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/join": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give one's name, and randomness for the dice */
    post: {
      parameters: {
        query?: {
          side?: string | null;
          since?: number | null;
          undos?: number | null;
          started?: number | null;
          last?: number | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["Joining"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["GameReply"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/talk": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the table talk */
    get: {
      parameters: {
        query?: {
          side?: string | null;
          since?: number | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Talk"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    /** Say something to the table, or to one side */
    post: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["NewRemark"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Remark"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/seats/{side}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Hand a seat to a bot or to another person (host) */
    put: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
          side: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["SeatChange"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ChangedSeat"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/seats/{side}/link": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Replace a seat's token (host) */
    post: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
          side: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["IssuedToken"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/watch-link": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Replace the onlookers' token (host) */
    post: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["IssuedToken"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/clock": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Set the time for a turn (host) */
    put: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["TurnClock"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Done"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/games/{id}/pace": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Play live, or by the day */
    put: {
      parameters: {
        query?: {
          side?: string | null;
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["GamePace"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Done"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/content": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The ids of all scenarios, army lists, maps and rules */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ContentList"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/content/{kind}/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A file as TOML */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          kind: components["schemas"]["Kind"];
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "text/plain; charset=utf-8": string;
          };
        };
        default: components["responses"]["Error"];
      };
    };
    /** Check a file and save it on the server */
    put: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          kind: components["schemas"]["Kind"];
          id: string;
        };
        cookie?: never;
      };
      /** @description The file's bytes: at most 2 MiB. */
      requestBody: {
        content: {
          "application/octet-stream": unknown;
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CheckedContent"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    post?: never;
    /** Delete a saved file; games keep their own copy */
    delete: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          kind: components["schemas"]["Kind"];
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Done"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/content/{kind}/{id}/check": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Check a file without saving it */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          kind: components["schemas"]["Kind"];
          id: string;
        };
        cookie?: never;
      };
      /** @description The file's bytes: at most 2 MiB. */
      requestBody: {
        content: {
          "application/octet-stream": unknown;
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CheckedContent"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/simulations": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Have bots play a scenario many times */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["NewSimulation"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["SimReport"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/rosters/read": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Read a roster from TOML or CSV */
    post: {
      parameters: {
        query?: {
          name?: string | null;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      /** @description The file's bytes: at most 2 MiB. */
      requestBody: {
        content: {
          "application/octet-stream": unknown;
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CheckedRoster"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/rosters/check": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Add up a roster */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["RosterDraft"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CheckedRoster"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/rosters/muster": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Pick a force of so many points */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["RosterWanted"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["CheckedRoster"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/rosters/write": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** A roster as TOML or CSV */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["RosterToWrite"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "text/plain; charset=utf-8": string;
            "text/csv; charset=utf-8": string;
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/rules/read": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Read a file of the battle's rules, for the odds or the umpire */
    post: {
      parameters: {
        query?: {
          name?: string | null;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      /** @description The file's bytes: at most 2 MiB. */
      requestBody: {
        content: {
          "application/octet-stream": unknown;
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["BattleRules"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/odds": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** The odds of a strike, a shot, a charge or a fight */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["OddsRequest"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["OddsAnswer"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/umpire": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Settle a shot or a fight at a real table */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["UmpireRequest"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["UmpireReply"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/pay": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What an army owes for a month */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["PayQuestion"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["PayAnswer"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/pay/year": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What an army costs from its muster until it disbands */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": components["schemas"]["PayYearRequest"];
        };
      };
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["PayYear"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/docs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The rulebooks and the pages of the manual */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["DocList"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/api/docs/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** One of them, as Markdown */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Done. */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Doc"];
          };
        };
        default: components["responses"]["Error"];
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    /**
     * @description B7
     * @enum {string}
     */
    ActionAllowance: "rash" | "simple" | "strategic";
    ActionChoice: {
      /** @description The order's first word. */
      verb: string;
      /** @description "Charge the fyrd". */
      label: string;
      /** @description What it does, in a sentence. */
      help: string;
      order: string;
      structured: components["schemas"]["BattleOrder"];
      /** @description The id of the unit or the building that it is aimed at. */
      target: string | null;
      /** @description It needs a 4 or more on the discipline die. */
      strategic: boolean;
      /** @description Why it cannot be done. Once the unit has rolled, a roll that is too low is a reason too. */
      refusal: components["schemas"]["Refusal"] | null;
      reason: components["schemas"]["BattleBar"] | null;
      distance: components["schemas"]["Inches"] | null;
      /** @description Where the unit would end. */
      corners: [
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"]
      ] | null;
      /**
       * Format: double
       * @description The chance that a charge arrives, or that a fire takes.
       */
      chance: number | null;
      /** @description A shot, or the strike at a fleeing unit that a charge would catch. */
      strike: components["schemas"]["StrikeForecast"] | null;
      /** @description The fight that follows if a charge arrives. */
      fight: components["schemas"]["FightForecast"] | null;
      /** @description Who may have to test his nerve if the charge arrives or the shot is made, in the full game. */
      shock?: components["schemas"]["NerveForecast"][];
      /** @description What would threaten the unit where the action leaves it, in the full game. */
      dangers?: components["schemas"]["UnitDangers"];
    };
    AdvanceChoice: {
      unit: string;
      /** @description `advance UNIT INCHES`, or `pass` for a unit that cannot go ahead. */
      order: string;
      structured: components["schemas"]["BattleOrder"];
      distance: components["schemas"]["Inches"];
      corners: [
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"]
      ];
      /** @description What would threaten the unit there once all of them had advanced, in the full game. */
      dangers?: components["schemas"]["UnitDangers"];
    };
    /** @description One unit's dice against one enemy. */
    AimedStrike: {
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      strike: components["schemas"]["Strike"];
    };
    Alliance: {
      house: components["schemas"]["Side"];
      bond: components["schemas"]["Bond"];
      /**
       * Format: uint8
       * @description C27: the last year in which a temporary ally serves.
       */
      until: number | null;
    };
    /**
     * @description How an ally was won.
     * @enum {string}
     */
    AllyTie: "marriage" | "post" | "feud" | "match";
    /** @description An invasion gives a battle's. */
    AnyAnswer: components["schemas"]["BattleAnswer"] | components["schemas"]["CampaignAnswer"];
    /** @description An invasion takes a battle's. */
    AnyOrder: components["schemas"]["BattleOrder"] | components["schemas"]["CampaignOrder"];
    /** @description An invasion takes a battle's. */
    AnyQuery: components["schemas"]["BattleQuery"] | components["schemas"]["CampaignQuery"];
    /** @description What the viewer is shown, according to the game. */
    AnyScene: components["schemas"]["BattleScene"] | components["schemas"]["InvasionScene"] | components["schemas"]["CampaignScene"];
    /**
     * Format: uint16
     * @description An area, by its place in the map's list.
     */
    AreaId: number;
    /** @enum {string} */
    Arm: "foot" | "cavalry";
    /** @description C35, C36: what an army comes for. */
    ArmyCall: {
      relief: components["schemas"]["FortressId"];
    } | {
      interception: components["schemas"]["CampaignArmyId"];
    } | {
      help: components["schemas"]["Side"];
    };
    ArmyList: {
      id: string;
      name: string;
      /** @description What goes before the title of a leader with no name: "Norman". */
      adjective: string | null;
      /** @description Its way of fighting. */
      about: string;
      leaders: components["schemas"]["LeaderType"][];
      units: components["schemas"]["UnitType"][];
    };
    /**
     * @description C35, C36: whether the house's armies intercept, help or take shelter when they can.
     * @enum {string}
     */
    ArmyPolicy: "ask" | "always" | "never";
    AtlasArea: {
      id: string;
      name: string;
      landscape: components["schemas"]["Landscape"];
      outline: [
        number,
        number
      ][];
      label: [
        number,
        number
      ];
    };
    AtlasBorder: {
      between: [
        string,
        string
      ];
      kind: components["schemas"]["AtlasBorderKind"];
      /** @description The river's name. */
      river: string | null;
      crossing: components["schemas"]["AtlasCrossing"] | null;
    };
    /** @enum {string} */
    AtlasBorderKind: "open" | "river" | "mountains";
    AtlasCrossing: {
      fortress: string;
      at: [
        number,
        number
      ];
    };
    AtlasExit: {
      id: string;
      name: string;
      area: string;
      at: [
        number,
        number
      ];
    };
    AtlasFortress: {
      id: string;
      name: string;
      area: string;
      at: [
        number,
        number
      ];
      kind: components["schemas"]["FortressKind"];
      /** Format: uint32 */
      garrison: number;
      /** Format: uint8 */
      walls: number;
      revenue: components["schemas"]["Revenue"];
      /** @description `revenue` in words. */
      brings: string;
      port: boolean;
      /** @description The id of the elector whose seat it is. */
      elector: string | null;
      /** @description Whether kings are crowned here. */
      coronation: boolean;
    };
    AtlasSeaRoute: {
      ports: [
        string,
        string
      ];
      course: [
        number,
        number
      ][];
    };
    /** @description What the game waits for. */
    Awaited: {
      kind: components["schemas"]["AwaitedKind"];
      /** @description The side that decides, or owns the dice. */
      side: string;
      /** Format: uint8 */
      count?: number | null;
      /**
       * Format: uint8
       * @description The faces of the die to roll.
       */
      sides?: number | null;
      purpose?: components["schemas"]["AwaitedPurpose"] | null;
    };
    /**
     * @description What a seat is asked for.
     * @enum {string}
     */
    AwaitedKind: "order" | "roll" | "deploy" | "inspire" | "fight" | "split" | "reroll" | "chase" | "muster" | "disband" | "offer" | "withdraw" | "method" | "battle" | "result" | "confirm" | "gifts" | "elect" | "intercept" | "help" | "shelter" | "bargain" | "diet";
    /**
     * @description What a throw or a draw is for.
     * @enum {string}
     */
    AwaitedPurpose: "first-turn" | "discipline" | "restraint" | "charge" | "fire" | "attack" | "armour" | "reroll" | "fate" | "morale" | "nerve" | "flight" | "chase" | "crossing" | "siege" | "storm" | "feud" | "plunder" | "service" | "withdrawal" | "post" | "tasks" | "order" | "opportunities" | "field" | "sally" | "card" | "poison" | "succession";
    /** @description A deal that one house puts to another. */
    Bargain: {
      from: components["schemas"]["Side"];
      to: components["schemas"]["Side"];
      deal: components["schemas"]["BargainDeal"];
    };
    /** @description The terms, as the house that offers them sees them. */
    BargainDeal: {
      gives: components["schemas"]["BargainShare"];
      asks: components["schemas"]["BargainShare"];
      truce: boolean;
      wedding: components["schemas"]["BargainWedding"] | null;
      motive: components["schemas"]["Motive"] | null;
    };
    /** @description All that could go into a bargain with one house, and what the terms that are chosen come to. */
    BargainDraft: {
      terms: components["schemas"]["DraftTerm"][];
      /** @description The two treasuries. */
      most_given: components["schemas"]["Marks"];
      most_asked: components["schemas"]["Marks"];
      /** @description The offer. Null until it has a term. */
      choice: components["schemas"]["CampaignChoice"] | null;
    };
    /** @description C42 */
    BargainRules: {
      /** Format: uint8 */
      envoys: number;
      /** Format: uint16 */
      "broken-faith": number;
    };
    /** @description What one house hands over or promises. */
    BargainShare: {
      marks: components["schemas"]["Marks"];
      fief: components["schemas"]["FortressId"] | null;
      captive: components["schemas"]["PersonId"] | null;
      /** @description To use its crossings. */
      leave: boolean;
      vote: components["schemas"]["ElectorId"] | null;
      /** @description Against this house. */
      help: components["schemas"]["Side"] | null;
    };
    /** @description C25: a match. `person` is with the army, and `spouse` is of the other house. */
    BargainWedding: {
      army: components["schemas"]["CampaignArmyId"];
      person: components["schemas"]["PersonId"];
      spouse: components["schemas"]["PersonId"];
    };
    BattleAction: {
      /** @constant */
      type: "move";
      to: components["schemas"]["TablePlace"];
    } | {
      /** @constant */
      type: "advance";
      distance: components["schemas"]["Inches"];
    } | {
      /** @constant */
      type: "turn";
      /** Format: int16 */
      degrees: number;
    } | {
      /** @constant */
      type: "charge";
      target: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "shoot";
      target: components["schemas"]["UnitId"];
      from: components["schemas"]["TablePlace"] | null;
    } | {
      /** @constant */
      type: "burn";
      /** Format: uint8 */
      ground: number;
    } | {
      /** @constant */
      type: "leave";
    } | {
      /** @constant */
      type: "march";
      to: components["schemas"]["TablePlace"];
    } | {
      /** @constant */
      type: "reform";
      facing: components["schemas"]["Facing"];
      /** Format: uint8 */
      width: number;
    } | {
      /** @constant */
      type: "regroup";
    } | {
      /** @constant */
      type: "support";
    } | {
      /** @constant */
      type: "shieldwall";
    } | {
      /** @constant */
      type: "feign";
    };
    /** @enum {string} */
    BattleAimKind: "pitched" | "capture-leaders" | "hold" | "burn" | "crossing" | "escape";
    BattleAnswer: ({
      /** @constant */
      type: "reach";
    } & components["schemas"]["ReachAnswer"]) | ({
      /** @constant */
      type: "move";
    } & components["schemas"]["MoveAnswer"]) | {
      /** @constant */
      type: "actions";
      actions: components["schemas"]["ActionChoice"][];
      /** @description Why the one who asks can give this unit or leader no order just now. */
      refusal: components["schemas"]["Refusal"] | null;
      /** @description The chances of its discipline roll, for a unit that has yet to make one. */
      discipline: components["schemas"]["DisciplineForecast"] | null;
    } | {
      /** @constant */
      type: "advance";
      moves: components["schemas"]["AdvanceChoice"][];
    } | {
      /** @constant */
      type: "measure";
      distance: components["schemas"]["Inches"];
      from: components["schemas"]["TablePoint"];
      to: components["schemas"]["TablePoint"];
    } | {
      /** @constant */
      type: "describe";
      text: string;
      structured: components["schemas"]["BattleOrder"];
      /** @description What would pin or threaten a unit where this order leaves it, if the order would be accepted. */
      warnings?: string[];
    };
    /** @description What forbids an order. "The unit" is the one that the order is for. */
    BattleBar: {
      /** @constant */
      type: "over";
    } | {
      /** @constant */
      type: "not-awaited";
    } | {
      /** @constant */
      type: "not-asked";
    } | {
      /** @constant */
      type: "not-yours";
    } | {
      /** @constant */
      type: "gone";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "leader-gone";
    } | {
      /** @constant */
      type: "in-reserve";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "leader-in-reserve";
      about: components["schemas"]["BattleLeaderId"];
    } | {
      /** @constant */
      type: "outside-zone";
    } | {
      /** @constant */
      type: "bad-width";
    } | {
      /** @constant */
      type: "engaged";
    } | {
      /** @constant */
      type: "fleeing";
    } | {
      /** @constant */
      type: "already-activated";
    } | {
      /** @constant */
      type: "not-activated";
    } | {
      /** @constant */
      type: "yet-to-roll";
    } | {
      /** @constant */
      type: "only-simple";
      about: {
        /** Format: uint8 */
        score: number;
      };
    } | {
      /** @constant */
      type: "already-inspired";
    } | {
      /** @constant */
      type: "no-inspirer";
    } | {
      /** @constant */
      type: "turn-too-wide";
      about: {
        /** Format: int16 */
        degrees: number;
      };
    } | {
      /** @constant */
      type: "too-far";
      about: {
        cost: components["schemas"]["Inches"];
        allowance: components["schemas"]["Inches"];
        sidelong: boolean;
        slow: boolean;
      };
    } | {
      /** @constant */
      type: "off-table";
    } | {
      /** @constant */
      type: "overlaps";
      about: components["schemas"]["BattleObstacle"];
    } | {
      /** @constant */
      type: "blocked";
      about: components["schemas"]["BattleObstacle"];
    } | {
      /** @constant */
      type: "too-near";
      about: {
        enemy: components["schemas"]["UnitId"];
        distance: components["schemas"]["Inches"];
      };
    } | {
      /** @constant */
      type: "march-too-near";
      about: {
        enemy: components["schemas"]["UnitId"];
      };
    } | {
      /** @constant */
      type: "pinned";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "crosses-front";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "friend";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "charge-too-far";
      about: {
        target: components["schemas"]["UnitId"];
        distance: components["schemas"]["Inches"];
        slow: boolean;
      };
    } | {
      /** @constant */
      type: "out-of-arc";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "no-room";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "no-missiles";
    } | {
      /** @constant */
      type: "crossbows-moved";
    } | {
      /** @constant */
      type: "out-of-range";
      about: {
        target: components["schemas"]["UnitId"];
        distance: components["schemas"]["Inches"];
      };
    } | {
      /** @constant */
      type: "target-engaged";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "out-of-sight";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "no-spare-wound";
    } | {
      /** @constant */
      type: "no-shields";
    } | {
      /** @constant */
      type: "already-in-shieldwall";
    } | {
      /** @constant */
      type: "cannot-feign";
    } | {
      /** @constant */
      type: "no-room-behind";
    } | {
      /** @constant */
      type: "leader-has-moved";
    } | {
      /** @constant */
      type: "leader-engaged";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "leader-too-far";
      about: {
        distance: components["schemas"]["Inches"];
      };
    } | {
      /** @constant */
      type: "enemy";
      about: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "has-leader";
      about: {
        unit: components["schemas"]["UnitId"];
        leader: components["schemas"]["BattleLeaderId"];
      };
    } | {
      /** @constant */
      type: "no-fight";
    } | {
      /** @constant */
      type: "bad-split";
      about: {
        /** Format: uint8 */
        rerolls: number;
      };
    } | {
      /** @constant */
      type: "too-many-rerolls";
      about: {
        /** Format: uint8 */
        most: number;
      };
    } | {
      /** @constant */
      type: "no-such-score";
      /** Format: uint8 */
      about: number;
    } | {
      /** @constant */
      type: "nothing-to-burn";
    } | {
      /** @constant */
      type: "already-burnt";
      /** Format: uint8 */
      about: number;
    } | {
      /** @constant */
      type: "building-too-far";
      about: {
        /** Format: uint8 */
        ground: number;
        distance: components["schemas"]["Inches"];
        reach: components["schemas"]["Inches"];
      };
    } | {
      /** @constant */
      type: "guarded";
      about: {
        /** Format: uint8 */
        ground: number;
        enemy: components["schemas"]["UnitId"];
      };
    } | {
      /** @constant */
      type: "no-escape";
    } | {
      /** @constant */
      type: "edge-too-far";
      about: {
        cost: components["schemas"]["Inches"];
      };
    };
    /** @description Two enemies in base contact. */
    BattleContact: {
      /** @description The unit that came up against the other. */
      unit: components["schemas"]["UnitId"];
      enemy: components["schemas"]["UnitId"];
      /** @description The face of `enemy` that is touched. */
      face: components["schemas"]["UnitFace"];
      /** @description The face of `unit` that touches it. */
      own_face: components["schemas"]["UnitFace"];
      /** @description How far the centre of `unit` lay from the middle of that face, clockwise round `enemy`. */
      offset: components["schemas"]["Inches"];
    };
    BattleDecider: ("army-broken" | "aim" | "resignation") | "losses";
    /** @description Something that happened. Units, leaders, sides and ground are named by their `index` in the scene. */
    BattleEvent: {
      /** @constant */
      type: "deployment-began";
      side: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "placed";
      unit: components["schemas"]["UnitId"];
      place: components["schemas"]["TablePlace"];
      /** Format: uint8 */
      width: number;
    } | {
      /** @constant */
      type: "lot-drawn";
      first: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "turn-began";
      /** Format: uint8 */
      round: number;
      side: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "arrived";
      unit: components["schemas"]["UnitId"];
      place: components["schemas"]["TablePlace"];
    } | {
      /** @constant */
      type: "delayed";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "fight-phase-began";
    } | {
      /** @constant */
      type: "activated";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "discipline-rolled";
      unit: components["schemas"]["UnitId"];
      test: components["schemas"]["DisciplineTest"];
      /** Format: uint8 */
      score: number;
      /** Format: uint8 */
      needs: number;
    } | {
      /** @constant */
      type: "inspired";
      leader: components["schemas"]["BattleLeaderId"];
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "stood-still";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "moved";
      unit: components["schemas"]["UnitId"];
      how: components["schemas"]["BattleMoveKind"];
      from: components["schemas"]["TablePlace"];
      to: components["schemas"]["TablePlace"];
    } | {
      /** @constant */
      type: "reformed";
      unit: components["schemas"]["UnitId"];
      facing: components["schemas"]["Facing"];
      /** Format: uint8 */
      width: number;
    } | {
      /** @constant */
      type: "regrouped";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "support-given";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "shieldwall-formed";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "charge-declared";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      distance: components["schemas"]["Inches"];
    } | {
      /** @constant */
      type: "charge-rolled";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      /** Format: uint8 */
      score: number;
      reach: components["schemas"]["Inches"];
      distance: components["schemas"]["Inches"];
    } | {
      /** @constant */
      type: "charged";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      from: components["schemas"]["TablePlace"];
      to: components["schemas"]["TablePlace"];
      rash: boolean;
      rough: boolean;
    } | {
      /** @constant */
      type: "engaged";
      contact: components["schemas"]["BattleContact"];
    } | {
      /** @constant */
      type: "disengaged";
      unit: components["schemas"]["UnitId"];
      enemy: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "shot";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      distance: components["schemas"]["Inches"];
      strike: components["schemas"]["Strike"];
    } | {
      /** @constant */
      type: "caught";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      strike: components["schemas"]["Strike"];
    } | {
      /** @constant */
      type: "fight-began";
      units: components["schemas"]["UnitId"][];
      supports: components["schemas"]["UnitId"][];
      lines: components["schemas"]["FightLine"][];
      strikes: components["schemas"]["AimedStrike"][];
    } | {
      /** @constant */
      type: "rerolls-split";
      side: components["schemas"]["Side"];
      split: components["schemas"]["Split"];
    } | {
      /** @constant */
      type: "attack-rolled";
      scores: number[];
    } | {
      /** @constant */
      type: "armour-rolled";
      scores: number[];
    } | {
      /** @constant */
      type: "rerolled";
      dice: components["schemas"]["StrikeDice"];
      from: number[];
      to: number[];
    } | {
      /** @constant */
      type: "struck";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      pairing: components["schemas"]["PairedScore"][];
      /** Format: uint8 */
      wounds: number;
    } | {
      /** @constant */
      type: "wounded";
      unit: components["schemas"]["UnitId"];
      /** Format: uint8 */
      wounds: number;
      formation: components["schemas"]["Formation"];
      /** Format: uint8 */
      spare: number;
      place: components["schemas"]["TablePlace"];
    } | {
      /** @constant */
      type: "fight-decided";
      wounds: [
        number,
        number
      ];
    } | {
      /** @constant */
      type: "morale-tested";
      unit: components["schemas"]["UnitId"];
      /** Format: uint8 */
      score: number;
      /** Format: uint8 */
      margin: number;
      broke: boolean;
    } | {
      /** @constant */
      type: "nerve-tested";
      unit: components["schemas"]["UnitId"];
      cause: components["schemas"]["NerveCause"];
      backed: boolean;
      /** Format: uint8 */
      score: number;
      /** Format: uint8 */
      needs: number;
      broke: boolean;
    } | {
      /** @constant */
      type: "fled";
      unit: components["schemas"]["UnitId"];
      /** Format: uint8 */
      score: number;
      heading: components["schemas"]["Facing"];
      from: components["schemas"]["TablePlace"];
      to: components["schemas"]["TablePlace"];
    } | {
      /** @constant */
      type: "rallied";
      unit: components["schemas"]["UnitId"];
      facing: components["schemas"]["Facing"];
    } | {
      /** @constant */
      type: "held-back";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "chase-rolled";
      unit: components["schemas"]["UnitId"];
      target: components["schemas"]["UnitId"];
      /** Format: uint8 */
      score: number;
      reach: components["schemas"]["Inches"];
      distance: components["schemas"]["Inches"];
    } | {
      /** @constant */
      type: "combat-ended";
    } | {
      /** @constant */
      type: "unit-left";
      unit: components["schemas"]["UnitId"];
      how: components["schemas"]["UnitExit"];
    } | {
      /** @constant */
      type: "leader-moved";
      leader: components["schemas"]["BattleLeaderId"];
      from: components["schemas"]["TablePoint"];
      to: components["schemas"]["TablePoint"];
    } | {
      /** @constant */
      type: "leader-joined";
      leader: components["schemas"]["BattleLeaderId"];
      unit: components["schemas"]["UnitId"];
      overrun: boolean;
    } | {
      /** @constant */
      type: "fate-rolled";
      leader: components["schemas"]["BattleLeaderId"];
      /** Format: uint8 */
      score: number;
      fell: boolean;
    } | {
      /** @constant */
      type: "leader-left";
      leader: components["schemas"]["BattleLeaderId"];
      how: components["schemas"]["BattleLeaderExit"];
    } | {
      /** @constant */
      type: "torched";
      unit: components["schemas"]["UnitId"];
      /** Format: uint8 */
      ground: number;
      /** Format: uint8 */
      score: number | null;
      burnt: boolean;
    } | {
      /** @constant */
      type: "scored";
      side: components["schemas"]["Side"];
      bases: [
        number,
        number
      ];
    } | {
      /** @constant */
      type: "standing-orders-set";
      side: components["schemas"]["Side"];
      standing: components["schemas"]["BattleStanding"];
    } | {
      /** @constant */
      type: "battle-ended";
      verdict: components["schemas"]["BattleVerdict"];
    };
    /**
     * @description B28
     * @enum {string}
     */
    BattleGroundKind: "hill" | "wood" | "marsh" | "ford" | "river" | "building";
    /** @description How a leader came to be off the table. */
    BattleLeaderExit: ("fallen" | "captured" | "escaped") | "fled-table";
    /**
     * Format: uint8
     * @description A leader's place in the set-up's list.
     */
    BattleLeaderId: number;
    /** @description How one house settles a field battle. */
    BattleMethod: "fight" | "captain" | "tabletop";
    /** @enum {string} */
    BattleMoveKind: "move" | "forced-march" | "before-shooting" | "rash" | "fell-short" | "feigned-flight" | "chase" | "closed-up";
    /** @description Something that stands in the way. */
    BattleObstacle: {
      unit: components["schemas"]["UnitId"];
    } | {
      /** Format: uint8 */
      ground: number;
    };
    BattleOrder: {
      /** @constant */
      type: "place";
      unit: components["schemas"]["UnitId"];
      place: components["schemas"]["TablePlace"];
      /** Format: uint8 */
      width: number;
    } | {
      /** @constant */
      type: "ready";
    } | {
      /** @constant */
      type: "activate";
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "act";
      unit: components["schemas"]["UnitId"];
      action: components["schemas"]["BattleAction"];
    } | {
      /** @constant */
      type: "ride";
      leader: components["schemas"]["BattleLeaderId"];
      to: components["schemas"]["TablePoint"];
    } | {
      /** @constant */
      type: "join";
      leader: components["schemas"]["BattleLeaderId"];
      unit: components["schemas"]["UnitId"];
    } | {
      /** @constant */
      type: "inspire";
    } | {
      /** @constant */
      type: "pass";
    } | {
      /** @constant */
      type: "end";
    } | {
      /** @constant */
      type: "fight";
      unit: components["schemas"]["UnitId"];
    } | ({
      /** @constant */
      type: "split";
    } & components["schemas"]["Split"]) | {
      /** @constant */
      type: "reroll";
      scores: number[];
    } | {
      /** @constant */
      type: "chase";
    } | {
      /** @constant */
      type: "hold";
    } | ({
      /** @constant */
      type: "standing";
    } & components["schemas"]["BattleStanding"]) | {
      /** @constant */
      type: "resign";
    };
    BattlePhase: ("deployment" | "fight" | "over") | "action";
    BattleQuery: {
      /** @constant */
      type: "reach";
      id: string;
    } | {
      /** @constant */
      type: "move";
      id: string;
      to: components["schemas"]["TablePoint"];
      facing?: components["schemas"]["Facing"] | null;
      pace?: components["schemas"]["MovePace"] | null;
      /** Format: uint8 */
      width?: number | null;
    } | {
      /** @constant */
      type: "actions";
      id: string;
      from?: components["schemas"]["TablePlace"] | null;
    } | {
      /** @constant */
      type: "advance";
      units: string[];
      distance?: components["schemas"]["Inches"] | null;
      together?: boolean | null;
    } | {
      /** @constant */
      type: "measure";
      from: string;
      to: string;
    } | {
      /** @constant */
      type: "describe";
      order: string;
    };
    /** @description The numbers of the O rules. Lengths are in inches and angles in degrees. */
    BattleRules: {
      /**
       * Format: uint8
       * @description B9: the most that a unit turns in one move.
       */
      pivot: number;
      /**
       * Format: uint8
       * @description B9: travel further off a unit's facing than this costs double.
       */
      "free-arc": number;
      /** @description B9: a move ends at least this far from every enemy. */
      "keep-off": components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description B10
       */
      "charge-arc": number;
      /**
       * Format: uint8
       * @description B11
       */
      "shooting-arc": number;
      /** @description B12: a Forced March stays this far from every enemy. */
      "march-keep-off": components["schemas"]["Inches"];
      /** @description B12 */
      "support-range": components["schemas"]["Inches"];
      /** @description B12: foot this near are tempted by a Feigned Flight. */
      "feint-range": components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description B12
       */
      "feint-resisted-on": number;
      /** @description B13: an overrun leader joins a friend this near. */
      "refuge-range": components["schemas"]["Inches"];
      /** @description B14 */
      "noble-inspire-range": components["schemas"]["Inches"];
      /** @description B14 */
      "general-inspire-range": components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description B15: a leader falls on this score or less.
       */
      "leader-falls-on": number;
      /** @description B25 */
      "cavalry-flight": components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description B26
       */
      "hold-back-on": number;
      /**
       * Format: uint8
       * @description B27
       */
      "rally-on": number;
      /**
       * Format: uint8
       * @description B27
       */
      "rally-with-leader-on": number;
      /** @description B28 */
      "wood-sight": components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description B30: an army breaks when it has lost more than this share of its bases.
       */
      "break-percent": number;
      ranges: components["schemas"]["MissileRanges"];
      "missile-dice": components["schemas"]["MissileDice"];
      strength: components["schemas"]["StrengthRules"];
      /** @description This section and the rest belong to the full game. In a game's own rules, one that is missing is off. */
      size?: components["schemas"]["SizeRules"] | null;
      shock?: components["schemas"]["ShockRules"] | null;
      pikes?: components["schemas"]["PikeRules"] | null;
      pinning?: components["schemas"]["PinningRules"] | null;
      hills?: components["schemas"]["HillRules"] | null;
    };
    BattleScene: {
      name: string;
      table: components["schemas"]["BattleTable"];
      /**
       * Format: uint8
       * @description 0 before the first turn.
       */
      round: number;
      /** Format: uint8 */
      rounds: number;
      phase: components["schemas"]["BattlePhase"];
      /** @description The side that is deploying, or whose turn it is. */
      active: string;
      /** @description In the order by which events number them. */
      sides: components["schemas"]["SceneSide"][];
      /** @description The units on the table. */
      units: components["schemas"]["SceneUnit"][];
      /** @description The units that have left it. */
      gone: components["schemas"]["SceneGoneUnit"][];
      /** @description Those who are still to come on. */
      reserves?: components["schemas"]["SceneReserve"][];
      leaders: components["schemas"]["SceneLeader"][];
      ground: components["schemas"]["SceneGround"][];
      aim: components["schemas"]["SceneAim"];
      /** @description The unit that the awaited order or throw concerns. */
      acting: components["schemas"]["SceneActing"] | null;
      /** @description The fights still to be fought in this turn, each as its units' ids. */
      fights: string[][];
      /** @description In the full game, for each of `fights`: who may have to test his nerve if it is fought as it stands. */
      shocks?: components["schemas"]["NerveForecast"][][];
      /** @description It is the full game. */
      full?: boolean;
      /** @description The fight, shooting or pursuit whose dice are being thrown. */
      fight: components["schemas"]["SceneFight"] | null;
      result: components["schemas"]["SceneResult"] | null;
    };
    /**
     * @description When the engine takes the best split and the best re-rolls for a side without asking.
     * @enum {string}
     */
    BattleStanding: "none" | "enemy-turn" | "all";
    /** @description B29: `width` runs along x and `depth` along y. */
    BattleTable: {
      width: components["schemas"]["Inches"];
      depth: components["schemas"]["Inches"];
    };
    /** @description C19: what a field battle did to one army. */
    BattleToll: {
      army: components["schemas"]["CampaignArmyId"];
      /**
       * Format: uint16
       * @description At the start. Each can bear two wounds.
       */
      bases: number;
      /** Format: uint16 */
      wounds: number;
      broke: boolean;
      /** @description The men who do not recover. */
      lost: components["schemas"]["CampaignTroops"];
      dead: components["schemas"]["PersonId"][];
      captured: components["schemas"]["PersonId"][];
      success: boolean;
    };
    /** @description B30 */
    BattleVerdict: {
      /** @description Missing for a draw. */
      winner: components["schemas"]["Side"] | null;
      by: components["schemas"]["BattleDecider"];
    };
    /**
     * @description How a house's field battles are fought.
     * @enum {string}
     */
    BattlesPolicy: "ask" | "fight" | "captain";
    /** @description How an ally was won. */
    Bond: {
      card: components["schemas"]["CardId"];
    } | {
      match: components["schemas"]["Side"];
    };
    /** @description A bot as players choose it. */
    BotName: {
      id: string;
      about: string;
      /** @description False for one that exists only to test the balance. */
      is_opponent: boolean;
      /** @description How hard it is to beat, if it is one of the levels that a player can climb. */
      level: string | null;
    };
    BotsByGame: {
      battle: components["schemas"]["BotName"][];
      invasion: components["schemas"]["BotName"][];
      campaign: components["schemas"]["BotName"][];
    };
    BriefSeat: {
      side: string;
      /** @description The side's name. */
      name: string;
      /** @description `human` or a bot. */
      seat: string;
      /** @description The player's name. */
      player: string | null;
      invited: boolean;
    };
    BrokenLimit: {
      /** @description The unit type or leader type that it concerns, if it is about one. */
      unit: string | null;
      text: string;
    };
    CampaignAnswer: {
      /** @constant */
      type: "atlas";
      atlas: components["schemas"]["CampaignAtlas"];
    } | {
      /** @constant */
      type: "choices";
      choices: components["schemas"]["CampaignChoice"][];
    } | {
      /** @constant */
      type: "preview";
      choice: components["schemas"]["CampaignChoice"];
    } | {
      /** @constant */
      type: "muster";
      muster: components["schemas"]["MusterPreview"];
    } | {
      /** @constant */
      type: "result";
      sides: components["schemas"]["ResultPreview"][];
    } | {
      /** @constant */
      type: "plan";
      plan: components["schemas"]["CampaignPlan"];
    } | {
      /** @constant */
      type: "bargain";
      draft: components["schemas"]["BargainDraft"];
    } | {
      /** @constant */
      type: "battle";
      answer: components["schemas"]["BattleAnswer"];
    };
    /** @description The `number`th army that a house has raised in the game, from 1. It is written `staufers-2`. */
    CampaignArmyId: {
      house: components["schemas"]["Side"];
      /** Format: uint8 */
      number: number;
    };
    /** @description An event names an area, a fortress or an exit by its place in these lists. */
    CampaignAtlas: {
      name: string;
      drawing: components["schemas"]["MapDrawing"];
      areas: components["schemas"]["AtlasArea"][];
      borders: components["schemas"]["AtlasBorder"][];
      fortresses: components["schemas"]["AtlasFortress"][];
      sea_routes: components["schemas"]["AtlasSeaRoute"][];
      exits: components["schemas"]["AtlasExit"][];
      rules: components["schemas"]["CampaignRules"];
    };
    /** @description An exact chance, in its lowest terms. */
    CampaignChance: {
      /** Format: uint64 */
      numerator: number;
      /** Format: uint64 */
      denominator: number;
    };
    /** @description One order, weighed. */
    CampaignChoice: {
      /** @description The line to send. */
      order: string;
      /** @description The same order in its parts, which name things as events do. */
      structured: components["schemas"]["CampaignOrder"];
      /** @description Its first word. */
      verb: string;
      /** @description For a button: "Storm Kyburg". */
      label: string;
      /** @description Dice, losses and rewards, in a sentence or two. */
      detail: string;
      /** @description The army that is given it. */
      army: string | null;
      /** @description The area that it is aimed at. */
      area: string | null;
      /** @description The fortress that it is aimed at, or whose crossing it uses. */
      fortress: string | null;
      /** @description The other army, the opportunity, the exit or the house that it is aimed at. */
      target: string | null;
      person: string | null;
      /** @description C45: the card that it plays. */
      card: string | null;
      /** @description C34: the fiefs that the reserve which it raises could come to. */
      covers: string[];
      /** @description C35: the armies that could intercept its move. */
      interceptors: string[];
      /** @description All that it makes the house pay, at the time that `due` gives. */
      cost: components["schemas"]["Marks"];
      due: components["schemas"]["CampaignDue"];
      /** @description Of what it tries for, this month. */
      chance: components["schemas"]["CampaignChance"] | null;
      /** @description C13: whether a win would be a military success. Null if there is nothing to win. */
      counts: boolean | null;
      warnings: components["schemas"]["CampaignWarning"][];
      /** @description Whether it throws away so much that a person should be asked if he means it. */
      asks_first: boolean;
      refusal: components["schemas"]["Refusal"] | null;
    };
    /** @description A month of a year, counted from 1. */
    CampaignDate: {
      /** Format: uint8 */
      year: number;
      month: components["schemas"]["Month"];
    };
    /** @description When an order's cost is paid. */
    CampaignDue: "now" | "if-accepted" | "with-the-vote" | "month-end" | "provisional" | "at-most";
    /** @enum {string} */
    CampaignEndedBy: "task" | "prestige" | "resignation";
    /** @description How a campaign ended. The lists have one entry for each house. */
    CampaignEnding: {
      winner: components["schemas"]["Side"] | null;
      by: components["schemas"]["CampaignEndedBy"];
      prestige: number[];
      tasks: (components["schemas"]["CampaignTask"] | null)[];
    };
    CampaignEvent: {
      /** @constant */
      type: "task-dealt";
      house: components["schemas"]["Side"];
      task: components["schemas"]["CampaignTask"];
    } | {
      /** @constant */
      type: "month-began";
      date: components["schemas"]["CampaignDate"];
    } | {
      /** @constant */
      type: "order-drawn";
      houses: components["schemas"]["Side"][];
    } | {
      /** @constant */
      type: "opportunity-opened";
      card: components["schemas"]["CardId"];
    } | {
      /** @constant */
      type: "opportunity-lapsed";
      card: components["schemas"]["CardId"];
    } | {
      /** @constant */
      type: "house-rested";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "army-raised";
      army: components["schemas"]["CampaignArmyId"];
      at: components["schemas"]["FortressId"];
      troops: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
      pay: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "reserve-kept";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "fortress-fortified";
      house: components["schemas"]["Side"];
      fortress: components["schemas"]["FortressId"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "army-reinforced";
      army: components["schemas"]["CampaignArmyId"];
      troops: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
      pay: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "quarters-left";
      army: components["schemas"]["CampaignArmyId"];
      pay: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "quarters-taken";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "army-disbanded";
      army: components["schemas"]["CampaignArmyId"];
      troops: components["schemas"]["CampaignTroops"];
      why: components["schemas"]["Disbanding"];
      victor: components["schemas"]["Side"] | null;
    } | {
      /** @constant */
      type: "dues-settled";
      army: components["schemas"]["CampaignArmyId"];
      troops: components["schemas"]["CampaignTroops"];
      success: boolean;
      disbanded: boolean;
      dues: components["schemas"]["Dues"];
      victor: components["schemas"]["Side"] | null;
    } | {
      /** @constant */
      type: "house-assessed";
      house: components["schemas"]["Side"];
      interest: components["schemas"]["Marks"];
      revenue: components["schemas"]["Revenue"];
      /** Format: uint32 */
      knights: number;
    } | {
      /** @constant */
      type: "fortress-forfeited";
      house: components["schemas"]["Side"];
      fortress: components["schemas"]["FortressId"];
      debt: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "marks-given";
      from: components["schemas"]["Side"];
      to: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "army-marched";
      army: components["schemas"]["CampaignArmyId"];
      from: components["schemas"]["AreaId"];
      to: components["schemas"]["AreaId"];
      crossing: components["schemas"]["FortressId"] | null;
    } | {
      /** @constant */
      type: "army-sailed";
      army: components["schemas"]["CampaignArmyId"];
      from: components["schemas"]["FortressId"];
      to: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "objective-set";
      army: components["schemas"]["CampaignArmyId"];
      objective: components["schemas"]["CampaignObjective"] | null;
    } | {
      /** @constant */
      type: "toll-paid";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      toll: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "crossing-rolled";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      throw: components["schemas"]["CampaignThrow"];
    } | {
      /** @constant */
      type: "men-exchanged";
      army: components["schemas"]["CampaignArmyId"];
      other: components["schemas"]["CampaignArmyId"];
      gives: components["schemas"]["CampaignTroops"];
      takes: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
    } | {
      /** @constant */
      type: "siege-pressed";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      /** Format: uint8 */
      score: number;
      /** Format: uint8 */
      gained: number;
      /** Format: uint8 */
      steps: number;
      lost: components["schemas"]["CampaignTroops"];
    } | {
      /** @constant */
      type: "siege-lifted";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "fortress-stormed";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      /** Format: uint8 */
      steps: number;
      throw: components["schemas"]["CampaignThrow"];
      lost: components["schemas"]["CampaignTroops"];
    } | {
      /** @constant */
      type: "fortress-taken";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      success: boolean;
      /** @description Missing if it fell to a siege or a storm. */
      by?: components["schemas"]["Surrender"] | null;
    } | {
      /** @constant */
      type: "fortress-submitted";
      house: components["schemas"]["Side"];
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "seat-sacked";
      house: components["schemas"]["Side"];
      by: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "captive-freed";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "sally-made";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      throw: components["schemas"]["CampaignThrow"];
      /** Format: uint8 */
      steps: number;
    } | {
      /** @constant */
      type: "terms-agreed";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      month: components["schemas"]["Month"];
    } | {
      /** @constant */
      type: "army-sheltered";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "commanders-captured";
      people: components["schemas"]["PersonId"][];
      captor: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "army-called";
      army: components["schemas"]["CampaignArmyId"];
      to: components["schemas"]["AreaId"];
      call: components["schemas"]["ArmyCall"];
    } | {
      /** @constant */
      type: "neutrals-faced";
      army: components["schemas"]["CampaignArmyId"];
      neutrals: components["schemas"]["CampaignNeutrals"];
      counts: boolean;
    } | {
      /** @constant */
      type: "feud-fought";
      army: components["schemas"]["CampaignArmyId"];
      card: components["schemas"]["CardId"];
      throw: components["schemas"]["CampaignThrow"];
      lost: components["schemas"]["CampaignTroops"];
      success: boolean;
    } | {
      /** @constant */
      type: "area-plundered";
      army: components["schemas"]["CampaignArmyId"];
      area: components["schemas"]["AreaId"];
      /** Format: uint8 */
      score: number;
      loot: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "went-abroad";
      army: components["schemas"]["CampaignArmyId"];
      exit: components["schemas"]["ExitId"];
    } | {
      /** @constant */
      type: "service-ended";
      army: components["schemas"]["CampaignArmyId"];
      /** Format: uint8 */
      score: number;
      hire: components["schemas"]["Marks"];
      lost: components["schemas"]["CampaignTroops"];
    } | {
      /** @constant */
      type: "army-attacked";
      attacker: components["schemas"]["CampaignArmyId"];
      defender: components["schemas"]["CampaignArmyId"];
      area: components["schemas"]["AreaId"];
      counts: [
        boolean,
        boolean
      ];
    } | {
      /** @constant */
      type: "withdrawal-rolled";
      army: components["schemas"]["CampaignArmyId"];
      throw: components["schemas"]["CampaignThrow"];
    } | {
      /** @constant */
      type: "fell-back";
      army: components["schemas"]["CampaignArmyId"];
      from: components["schemas"]["AreaId"];
      to: components["schemas"]["AreaId"];
    } | {
      /** @constant */
      type: "field-laid-out";
      leaders: components["schemas"]["PersonId"][];
    } | {
      /** @constant */
      type: "method-chosen";
      house: components["schemas"]["Side"];
      method: components["schemas"]["BattleMethod"];
    } | {
      /** @constant */
      type: "battle-joined";
    } | {
      /** @constant */
      type: "result-entered";
      house: components["schemas"]["Side"];
      result: components["schemas"]["TabletopResult"];
    } | {
      /** @constant */
      type: "result-rejected";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "tabletop-left";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "battle-decided";
      winner: components["schemas"]["Side"] | null;
      armies: components["schemas"]["BattleToll"][];
    } | {
      /** @constant */
      type: "house-demoralised";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "house-heartened";
      house: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "commander-tested";
      person: components["schemas"]["PersonId"];
      scores: [
        number,
        number
      ];
      /** Format: uint8 */
      dies_on: number;
      died: boolean;
    } | {
      /** @constant */
      type: "captive-ransomed";
      house: components["schemas"]["Side"];
      person: components["schemas"]["PersonId"];
      captor: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "cousin-came";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "wedding-held";
      army: components["schemas"]["CampaignArmyId"];
      card: components["schemas"]["CardId"];
      person: components["schemas"]["PersonId"];
      dowry: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "match-made";
      army: components["schemas"]["CampaignArmyId"];
      person: components["schemas"]["PersonId"];
      spouse: components["schemas"]["PersonId"];
      with: components["schemas"]["Side"];
      dowry: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "studies-began";
      house: components["schemas"]["Side"];
      person: components["schemas"]["PersonId"];
      marks: components["schemas"]["Marks"];
      until: components["schemas"]["CampaignDate"];
    } | {
      /** @constant */
      type: "studies-ended";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "post-sought";
      house: components["schemas"]["Side"];
      person: components["schemas"]["PersonId"];
      card: components["schemas"]["CardId"];
      gift: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "post-rolled";
      person: components["schemas"]["PersonId"];
      card: components["schemas"]["CardId"];
      throw: components["schemas"]["CampaignThrow"];
    } | {
      /** @constant */
      type: "ally-won";
      alliance: components["schemas"]["Alliance"];
    } | {
      /** @constant */
      type: "ally-left";
      alliance: components["schemas"]["Alliance"];
    } | {
      /** @constant */
      type: "offer-made";
      offer: components["schemas"]["CampaignOffer"];
    } | {
      /** @constant */
      type: "offer-declined";
      offer: components["schemas"]["CampaignOffer"];
    } | {
      /** @constant */
      type: "truce-agreed";
      between: [
        components["schemas"]["Side"],
        components["schemas"]["Side"]
      ];
      /** Format: uint8 */
      until: number;
    } | {
      /** @constant */
      type: "standing-order-given";
      house: components["schemas"]["Side"];
      order: components["schemas"]["CampaignStandingOrder"];
    } | {
      /** @constant */
      type: "envoy-sent";
      from: components["schemas"]["Side"];
      to: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "bargain-offered";
      bargain: components["schemas"]["Bargain"];
    } | {
      /** @constant */
      type: "bargain-declined";
      house: components["schemas"]["Side"];
      from: components["schemas"]["Side"];
      motive: components["schemas"]["Motive"] | null;
    } | {
      /** @constant */
      type: "bargain-struck";
      bargain: components["schemas"]["Bargain"];
    } | {
      /** @constant */
      type: "fief-ceded";
      fortress: components["schemas"]["FortressId"];
      to: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "promise-made";
      promise: components["schemas"]["CampaignPromise"];
    } | {
      /** @constant */
      type: "faith-broken";
      house: components["schemas"]["Side"];
      with: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "regard-changed";
      change: components["schemas"]["Feeling"];
    } | {
      /** @constant */
      type: "succession-rolled";
      person: components["schemas"]["PersonId"];
      throw: components["schemas"]["CampaignThrow"];
    } | {
      /** @constant */
      type: "intrigue-drawn";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "intrigue-seen";
      house: components["schemas"]["Side"];
      card: components["schemas"]["IntrigueId"];
    } | {
      /** @constant */
      type: "intrigue-played";
      house: components["schemas"]["Side"];
      card: components["schemas"]["IntrigueId"];
      target: components["schemas"]["CardTarget"] | null;
    } | {
      /** @constant */
      type: "silver-received";
      house: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "penance-paid";
      house: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "men-offered";
      house: components["schemas"]["Side"];
      /** Format: uint32 */
      knights: number;
      /** Format: uint32 */
      mercenaries: number;
    } | {
      /** @constant */
      type: "men-lost";
      army: components["schemas"]["CampaignArmyId"];
      lost: components["schemas"]["CampaignTroops"];
    } | {
      /** @constant */
      type: "walls-mined";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      /** Format: uint8 */
      steps: number;
    } | {
      /** @constant */
      type: "fief-revolted";
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "area-robbed";
      area: components["schemas"]["AreaId"];
    } | {
      /** @constant */
      type: "poison-tried";
      person: components["schemas"]["PersonId"];
      throw: components["schemas"]["CampaignThrow"];
    } | {
      /** @constant */
      type: "task-learnt";
      house: components["schemas"]["Side"];
      of: components["schemas"]["Side"];
      task: components["schemas"]["CampaignTask"];
    } | {
      /** @constant */
      type: "gifts-sealed";
      house: components["schemas"]["Side"];
      gifts: components["schemas"]["ElectorGift"][];
    } | {
      /** @constant */
      type: "gifts-opened";
      house: components["schemas"]["Side"];
      gifts: components["schemas"]["ElectorGift"][];
    } | {
      /** @constant */
      type: "votes-counted";
      votes: (components["schemas"]["Side"] | null)[];
      winner: components["schemas"]["Side"] | null;
    } | {
      /** @constant */
      type: "king-elected";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "king-crowned";
      army: components["schemas"]["CampaignArmyId"];
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "throne-emptied";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "house-resigned";
      house: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "number-held";
      house: components["schemas"]["Side"];
      task: components["schemas"]["TaskKind"];
      /** Format: uint8 */
      months: number;
    } | {
      /** @constant */
      type: "task-fulfilled";
      house: components["schemas"]["Side"];
      task: components["schemas"]["CampaignTask"];
    } | {
      /** @constant */
      type: "campaign-ended";
      ending: components["schemas"]["CampaignEnding"];
    } | components["schemas"]["BattleEvent"];
    /** @description C37: men of no house. */
    CampaignNeutrals: {
      cause: components["schemas"]["NeutralCause"];
      troops: components["schemas"]["CampaignTroops"];
    };
    /** @description C41: where an army makes for, with no further order. */
    CampaignObjective: {
      area: components["schemas"]["AreaId"];
    } | {
      fortress: components["schemas"]["FortressId"];
    };
    /** @description What one house puts to another. */
    CampaignOffer: {
      from: components["schemas"]["Side"];
      to: components["schemas"]["Side"];
      terms: components["schemas"]["CampaignTerms"];
    };
    CampaignOrder: {
      /** @constant */
      type: "raise";
      at: components["schemas"]["FortressId"];
      troops: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
    } | {
      /** @constant */
      type: "reserve";
      at: components["schemas"]["FortressId"];
      troops: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
    } | {
      /** @constant */
      type: "fortify";
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "reinforce";
      army: components["schemas"]["CampaignArmyId"];
      troops: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
    } | {
      /** @constant */
      type: "march";
      army: components["schemas"]["CampaignArmyId"];
      to: components["schemas"]["AreaId"];
      toll: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "sail";
      army: components["schemas"]["CampaignArmyId"];
      port: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "attack";
      army: components["schemas"]["CampaignArmyId"];
      enemy: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "besiege";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "abandon";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "storm";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "marry";
      army: components["schemas"]["CampaignArmyId"];
      card: components["schemas"]["CardId"];
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "propose";
      army: components["schemas"]["CampaignArmyId"];
      person: components["schemas"]["PersonId"];
      spouse: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "feud";
      army: components["schemas"]["CampaignArmyId"];
      card: components["schemas"]["CardId"];
    } | {
      /** @constant */
      type: "plunder";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "serve";
      army: components["schemas"]["CampaignArmyId"];
      exit: components["schemas"]["ExitId"];
    } | {
      /** @constant */
      type: "crown";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "exchange";
      army: components["schemas"]["CampaignArmyId"];
      other: components["schemas"]["CampaignArmyId"];
      gives: components["schemas"]["CampaignTroops"];
      takes: components["schemas"]["CampaignTroops"];
      people: components["schemas"]["PersonId"][];
    } | {
      /** @constant */
      type: "relieve";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "sally";
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "terms";
      fortress: components["schemas"]["FortressId"];
    } | {
      /** @constant */
      type: "trade";
      army: components["schemas"]["CampaignArmyId"];
      fortress: components["schemas"]["FortressId"];
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "send";
      army: components["schemas"]["CampaignArmyId"];
      to: components["schemas"]["CampaignObjective"];
    } | {
      /** @constant */
      type: "halt";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "study";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "stand";
      person: components["schemas"]["PersonId"];
      card: components["schemas"]["CardId"];
      gift: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "hearten";
    } | {
      /** @constant */
      type: "forfeit";
    } | {
      /** @constant */
      type: "give";
      to: components["schemas"]["Side"];
      marks: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "truce";
      with: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "offer";
      to: components["schemas"]["Side"];
      deal: components["schemas"]["BargainDeal"];
    } | {
      /** @constant */
      type: "renounce";
      with: components["schemas"]["Side"];
    } | {
      /** @constant */
      type: "play";
      card: components["schemas"]["IntrigueId"];
      target: components["schemas"]["CardTarget"] | null;
    } | {
      /** @constant */
      type: "decline";
      motive: components["schemas"]["Motive"];
    } | {
      /** @constant */
      type: "disband";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "winter";
      army: components["schemas"]["CampaignArmyId"];
    } | {
      /** @constant */
      type: "end";
    } | {
      /** @constant */
      type: "rest";
    } | {
      /** @constant */
      type: "accept";
    } | {
      /** @constant */
      type: "pass";
    } | {
      /** @constant */
      type: "withdraw";
    } | {
      /** @constant */
      type: "method";
      method: components["schemas"]["BattleMethod"];
    } | {
      /** @constant */
      type: "battle";
      order: components["schemas"]["BattleOrder"];
    } | ({
      /** @constant */
      type: "result";
    } & components["schemas"]["TabletopResult"]) | {
      /** @constant */
      type: "gifts";
      gifts: components["schemas"]["ElectorGift"][];
    } | {
      /** @constant */
      type: "elect";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "ransom";
      person: components["schemas"]["PersonId"];
    } | {
      /** @constant */
      type: "standing";
      order: components["schemas"]["CampaignStandingOrder"];
    } | {
      /** @constant */
      type: "resign";
    };
    /** @description One army's way to one goal. It takes the army as it is now, and the other houses as doing nothing. */
    CampaignPlan: {
      army: string;
      /** @description The goal's id. */
      goal: string;
      goal_name: string;
      /** @description The area in which the goal lies. */
      area: string;
      /** @description The quickest way, with the fewest neutral crossings. Empty if the army is there. */
      route: components["schemas"]["PlanLeg"][];
      /** @description When it gets there if no crossing holds it up. Null if that is after November. */
      arrival: components["schemas"]["Month"] | null;
      /** @description The tolls that make every crossing sure. */
      tolls: components["schemas"]["Marks"];
      /** @description What it can do when it is there. */
      deeds: components["schemas"]["PlanDeed"][];
      /** @description Each month to November, if it pays no toll. */
      months: components["schemas"]["PlanMonth"][];
      /** @description The answer in a few sentences, if it pays no toll. */
      verdict: string;
      /** @description The other course: it pays `tolls`, and no crossing holds it up. Null if there are none, or they cannot be met. */
      with_tolls: components["schemas"]["PlanCourse"] | null;
      /** @description Whether a success can be had there. If not, the totals with a success are for one that is won elsewhere. */
      may_succeed: boolean;
      /** @description What the deed there costs besides: a dowry. */
      price: components["schemas"]["Marks"];
      /** @description C41: the order that sends the army there, and to besiege it if it can. Null if there is none. */
      send: string | null;
      /** @description C34: the army is the reserve, and the plan is for when it is called out. */
      is_reserve: boolean;
    };
    /** @description It holds to the end of the year `until`. */
    CampaignPromise: {
      from: components["schemas"]["Side"];
      to: components["schemas"]["Side"];
      pledge: components["schemas"]["Pledge"];
      /** Format: uint8 */
      until: number;
    };
    CampaignQuery: {
      /** @constant */
      type: "atlas";
    } | {
      /** @constant */
      type: "choices";
      army?: string | null;
    } | {
      /** @constant */
      type: "preview";
      order: string;
    } | {
      /** @constant */
      type: "muster";
      army?: string | null;
      troops: components["schemas"]["CampaignTroops"];
      /**
       * @description Whether the new army is the reserve.
       * @default false
       */
      reserve?: boolean;
    } | {
      /** @constant */
      type: "result";
      order: string;
    } | {
      /** @constant */
      type: "plan";
      army: string;
      goal: string;
    } | {
      /** @constant */
      type: "bargain";
      with: string;
      /**
       * @description The keys of the terms that are chosen.
       * @default []
       */
      terms?: string[];
      /** @default 0 */
      marks_given?: components["schemas"]["Marks"];
      /** @default 0 */
      marks_asked?: components["schemas"]["Marks"];
    } | {
      /** @constant */
      type: "battle";
      query: components["schemas"]["BattleQuery"];
    };
    /** @description Every number that a rules file may change. It is saved with the game. */
    CampaignRules: {
      money: components["schemas"]["MoneyRules"];
      muster: components["schemas"]["MusterRules"];
      crossing: components["schemas"]["CrossingRules"];
      fortresses: components["schemas"]["FortressRules"];
      war: components["schemas"]["WarRules"];
      siege: components["schemas"]["SiegeRules"];
      storm: components["schemas"]["StormRules"];
      family: components["schemas"]["FamilyRules"];
      church: components["schemas"]["ChurchRules"];
      feud: components["schemas"]["FeudRules"];
      service: components["schemas"]["ServiceRules"];
      plunder: components["schemas"]["PlunderRules"];
      opportunities: components["schemas"]["OpportunityRules"];
      election: components["schemas"]["ElectionRules"];
      prestige: components["schemas"]["PrestigeRules"];
      defence?: components["schemas"]["DefenceRules"] | null;
      help?: components["schemas"]["HelpRules"] | null;
      neutrals?: components["schemas"]["NeutralRules"] | null;
      conquest?: components["schemas"]["ConquestRules"] | null;
      works?: components["schemas"]["WorkRules"] | null;
      tasks?: components["schemas"]["TaskRules"] | null;
      objectives?: components["schemas"]["ObjectiveRules"] | null;
      bargains?: components["schemas"]["BargainRules"] | null;
      regard?: components["schemas"]["RegardRules"] | null;
      princes?: components["schemas"]["PrinceRules"] | null;
      cards?: components["schemas"]["CardRules"] | null;
      diet?: components["schemas"]["DietRules"] | null;
      full?: components["schemas"]["ChangedRules"] | null;
    };
    CampaignScene: {
      /**
       * Format: uint8
       * @description From 1.
       */
      year: number;
      month: components["schemas"]["Month"];
      /** @description "January 1250/51" */
      date: string;
      /** @description The game's last month, written the same way. */
      last_date: string;
      /** @description In the scenario's order. */
      houses: components["schemas"]["SceneHouse"][];
      /** @description The field battle, from when its ground is laid out until its result is applied. */
      battle: components["schemas"]["BattleScene"] | null;
      name: string;
      /** Format: uint8 */
      years: number;
      /**
       * Format: uint16
       * @description What the chronicle calls year 1.
       */
      first_year: number;
      season: components["schemas"]["Season"];
      winter_quarters: boolean;
      /** @description It is the full game. */
      full?: boolean;
      /** @description The viewer's house. */
      viewer: string | null;
      /** @description This month's order of play. */
      order: string[];
      /** @description The decision that is awaited. */
      question: components["schemas"]["SceneQuestion"] | null;
      armies: components["schemas"]["SceneArmy"][];
      /** @description The fortresses that are held, allied or besieged. All others are neutral. */
      fortresses: components["schemas"]["SceneFortress"][];
      /** @description The areas plundered since the last January. */
      plundered: string[];
      /** @description Oldest first. */
      opportunities: components["schemas"]["SceneOpportunity"][];
      electors: components["schemas"]["SceneElector"][];
      /** @description When the electors next vote, if the throne is not filled by then. */
      next_election: components["schemas"]["CampaignDate"] | null;
      /** @description That, and the votes needed, in a sentence. */
      next_vote: string | null;
      throne: components["schemas"]["SceneThrone"] | null;
      truces: components["schemas"]["SceneTruce"][];
      /** @description The tasks that were dealt from. */
      tasks: components["schemas"]["SceneTask"][];
      /** @description From the attack until its result is applied. */
      engagement: components["schemas"]["SceneEngagement"] | null;
      /** @description C38: the small fortresses that stand and fall with another. */
      dependents: components["schemas"]["SceneDependent"][];
      /** @description C40: a sentence for each house that is keeping the number of a task which may be its own. */
      alarms: string[];
      /** @description C42: the offer that waits for an answer. Only its two houses see it. */
      bargain: components["schemas"]["SceneBargain"] | null;
      promises: components["schemas"]["ScenePromise"][];
      /** @description C42 to C46: whether the game has bargains, and with them the diet. */
      has_bargains: boolean;
    };
    /** @description One change to a house's standing orders. */
    CampaignStandingOrder: {
      leave: {
        to: components["schemas"]["Side"];
        granted: boolean;
      };
    } | {
      withdrawal: components["schemas"]["WithdrawalPolicy"];
    } | {
      battles: components["schemas"]["BattlesPolicy"];
    } | {
      rerolls: components["schemas"]["RerollsPolicy"];
    } | {
      ransom: components["schemas"]["RansomPolicy"];
    } | {
      offers: components["schemas"]["OffersPolicy"];
    } | {
      interception: components["schemas"]["ArmyPolicy"];
    } | {
      help: components["schemas"]["ArmyPolicy"];
    } | {
      shelter: components["schemas"]["ArmyPolicy"];
    };
    /** @description C30: a secret task, and the marks, men, allies or fortresses that it `needs`. The crown needs 1. */
    CampaignTask: {
      kind: components["schemas"]["TaskKind"];
      /** Format: uint32 */
      needs: number;
    };
    CampaignTerms: "truce" | {
      match: {
        army: components["schemas"]["CampaignArmyId"];
        person: components["schemas"]["PersonId"];
        spouse: components["schemas"]["PersonId"];
      };
    } | "tabletop";
    /** @description An attempt, and how it fell. */
    CampaignThrow: {
      trial: components["schemas"]["CampaignTrial"];
      scores: number[];
      won: boolean;
    };
    /** @description A roll of one or two D6 that is won or lost. */
    CampaignTrial: {
      /** Format: uint8 */
      dice: number;
      /** Format: int8 */
      modifier: number;
      /**
       * Format: uint8
       * @description What the throw and the modifier must come to.
       */
      needs: number;
      /**
       * Format: uint8
       * @description A throw of this or less fails whatever the modifier.
       */
      always_fails: number;
    };
    /** @description A number of men of each kind. Sums stop at the ends of the range and never wrap. */
    CampaignTroops: {
      /**
       * Format: uint32
       * @default 0
       */
      knights: number;
      /**
       * Format: uint32
       * @default 0
       */
      pikemen: number;
      /**
       * Format: uint32
       * @default 0
       */
      missile: number;
      /**
       * Format: uint32
       * @default 0
       */
      specialists: number;
    };
    /** @description What an order gives up, or brings on the house. */
    CampaignWarning: {
      kind: components["schemas"]["CampaignWarningKind"];
      text: string;
    };
    /** @enum {string} */
    CampaignWarningKind: "siege-lost" | "no-army" | "debt" | "overdrawn" | "broken-faith";
    /** @description What a card does, and what its `amount` is. */
    CardEffect: "silver" | "knights" | "mercenaries" | "gate" | "mine" | "sickness" | "desertion" | "ban" | "revolt" | "poison" | "escape" | "homage" | "masons" | "robbers" | "spy";
    /**
     * Format: uint16
     * @description An opportunity, by its place in the set-up's deck.
     */
    CardId: number;
    /** @description C45 */
    CardRules: {
      /** Format: uint8 */
      "a-month": number;
    };
    /** @description What a card is played on. */
    CardTarget: {
      house: components["schemas"]["Side"];
    } | {
      fortress: components["schemas"]["FortressId"];
    } | {
      army: components["schemas"]["CampaignArmyId"];
    } | {
      person: components["schemas"]["PersonId"];
    };
    /** @description Everything that a new game can be made of. */
    Catalogue: {
      scenarios: components["schemas"]["Listing"][];
      armies: components["schemas"]["ArmyList"][];
      bots: components["schemas"]["BotsByGame"];
      /** @description The sets of numbers that the odds and the umpire can be given. */
      battle_rules: components["schemas"]["NamedRules"][];
      /** @description The files saved on this server. */
      own: components["schemas"]["ContentItem"][];
      /** @description The sizes of force that may be asked for. */
      force_points: components["schemas"]["ForcePoints"];
    };
    /** @description What the full game puts in place of some of the basic game's numbers. */
    ChangedRules: {
      /** Format: uint8 */
      "more-walls": number;
      toll: components["schemas"]["Marks"];
      /** Format: uint32 */
      "knights-a-base": number;
      /** Format: uint32 */
      "mercenaries-a-base": number;
      /** Format: uint8 */
      "withdraws-on": number;
      ransom: components["schemas"]["Marks"];
      /** Format: uint32 */
      "plunder-men": number;
      /** Format: uint8 */
      "from-year": number;
      /** Format: uint16 */
      base: number;
    };
    ChangedSeat: {
      /** @description The seat's new token, if a person is invited to it. Its old one no longer works. */
      token: string | null;
    };
    ChargeOdds: {
      arrives: components["schemas"]["OddsFigure"];
      /**
       * Format: uint8
       * @description The least score of the D4 that is enough. Missing if none is, and then the charge may not be tried.
       */
      needs: number | null;
      /** @description The farthest that the unit could reach. */
      reach: components["schemas"]["Inches"];
    };
    /** @description A file as it was understood. */
    CheckedContent: {
      /** @description The file's text, decoded. */
      text: string;
      /** @description In lines for people. */
      description: string;
      /** @description Of a scenario. */
      summary: components["schemas"]["Summary"] | null;
      /** @description The scene in which a scenario opens. */
      view: components["schemas"]["AnyScene"] | null;
      /** @description The id under which a file sent by this name is saved. */
      id: string;
      /** @description An id made of a scenario's title, with room for a number after it. */
      title_id: string | null;
      /** @description A battle scenario's keys and values, each in its proper spelling, with an id for every piece. */
      file: unknown;
      /** @description What had to be assumed in reading it. */
      notes: string[];
    };
    CheckedRoster: {
      draft: components["schemas"]["RosterDraft"];
      sheet: components["schemas"]["RosterSheet"];
      /** @description The same force as one side of the umpire's sheet. */
      umpire: components["schemas"]["UmpireSide"];
      /** @description What in the file was no part of the roster. */
      notes: string[];
    };
    /** @description The years that are over, the first first. Every token is sent the same. */
    Chronicle: {
      years: components["schemas"]["ChronicleYear"][];
    };
    ChronicleHouse: {
      id: string;
      name: string;
      /** Format: int64 */
      prestige: number;
      fiefs: string[];
      /** @description Those of its fiefs that it did not hold a year before. */
      won: string[];
    };
    /** @description A year that is over, or that the end of the game has cut short. It never changes once it is written. */
    ChronicleYear: {
      /**
       * Format: uint8
       * @description Counted from 1.
       */
      year: number;
      /** @description The year of its April: "1250". */
      name: string;
      /** @description What it is remembered for: "The fall of Nuremberg". */
      title: string;
      paragraphs: string[];
      /** @description As they stood when it ended. */
      houses: components["schemas"]["ChronicleHouse"][];
      /** @description The area of each battle between houses. */
      battles: string[];
    };
    /** @description C26 */
    ChurchRules: {
      entry: components["schemas"]["Marks"];
      gift: components["schemas"]["Marks"];
      /** Format: uint8 */
      "most-bonus": number;
      /** Format: uint8 */
      abbacy: number;
      /** Format: uint8 */
      bishopric: number;
      /** Format: uint8 */
      archbishopric: number;
    };
    /** @enum {string} */
    ChurchStage: "monastery" | "university" | "trained" | "post";
    CombatKind: ("fight" | "shooting") | "pursuit";
    /** @description C38 */
    ConquestRules: {
      /** Format: uint32 */
      ring: number;
      submits: components["schemas"]["FortressKind"];
      /** Format: uint32 */
      "sack-percent": number;
    };
    ContentItem: {
      kind: components["schemas"]["Kind"];
      id: string;
      /** @description Whether it was saved on this server, and not built in. */
      own: boolean;
      /** @description Why it can no longer be used, as when a file that it names has changed. */
      fault: string | null;
    };
    ContentList: {
      items: components["schemas"]["ContentItem"][];
    };
    /** @description A new game's tokens. The server keeps only their hashes, so it cannot show them again. */
    CreatedGame: {
      id: string;
      /** @description By side, for each seat that a person holds. */
      tokens: {
        [key: string]: string;
      };
      /** @description Plays the seats at the host's screen, and has the host's powers. */
      host_token: string;
      /** @description For onlookers. */
      watch_token: string;
      /** @description Whether the imported file was exported before the end, so that the secrets hidden from its maker are new ones. */
      dealt_anew: boolean;
    };
    /** @description C17 */
    CrossingRules: {
      /** Format: uint8 */
      needs: number;
      toll: components["schemas"]["Marks"];
    };
    /**
     * @description What decided a game.
     * @enum {string}
     */
    DecidedBy: "army-broken" | "aim" | "losses" | "task" | "prestige" | "resignation";
    /** @enum {string} */
    DeedKind: "besiege" | "storm" | "marry" | "feud" | "serve" | "crown" | "relieve";
    /** @description C34, C35 */
    DefenceRules: {
      /** Format: uint8 */
      reach: number;
      /** Format: uint32 */
      "garrison-percent": number;
      /** Format: uint8 */
      "sally-needs": number;
      /** Format: uint8 */
      "sally-steps": number;
      /** Format: uint32 */
      "guard-percent": number;
    };
    /** @description C18 */
    Defences: {
      /** Format: uint32 */
      garrison: number;
      /** Format: uint8 */
      walls: number;
    };
    /** @enum {string} */
    Die: "d4" | "d6" | "d8" | "d10" | "d12";
    /** @description C46 */
    DietRules: {
      /** Format: uint8 */
      "poorest-draws": number;
    };
    /**
     * @description Why an army disbands.
     * @enum {string}
     */
    Disbanding: "ordered" | "no-commander" | "no-men" | "heavy-defeat" | "no-retreat" | "november" | "debt" | "resignation" | "captured";
    /** @description B7, B27: the chances of one throw, before any leader inspires. */
    DisciplineForecast: {
      /** @constant */
      test: "activation";
      /** Format: double */
      simple: number;
      /** Format: double */
      strategic: number;
    } | {
      /** @constant */
      test: "rally";
      /** Format: double */
      rallies: number;
    };
    /** @description What a discipline die is thrown for. */
    DisciplineTest: ("activation" | "rally" | "restraint") | "feint";
    Doc: {
      id: string;
      title: string;
      markdown: string;
    };
    DocList: {
      docs: components["schemas"]["DocTitle"][];
    };
    DocTitle: {
      id: string;
      title: string;
    };
    /** @description The reply of a request that has nothing else to tell. */
    Done: {
      done: boolean;
    };
    DraftTerm: {
      /** @description What the query takes, to choose it. */
      key: string;
      by: components["schemas"]["TermSide"];
      /** @description A bargain has at most one term of each kind on each side. */
      kind: components["schemas"]["TermKind"];
      label: string;
      /** @description Why it could not be kept. */
      refusal: components["schemas"]["Refusal"] | null;
    };
    /** @description What one army owes for one month. */
    Dues: {
      pay: components["schemas"]["Marks"];
      fee: components["schemas"]["Marks"];
    };
    /** @description C31 */
    ElectionRules: {
      /** Format: uint8 */
      "from-year": number;
      /** Format: uint8 */
      "bought-votes": number;
      /** Format: uint32 */
      "crowning-men": number;
    };
    /** @description C31: a sealed gift. */
    ElectorGift: {
      elector: components["schemas"]["ElectorId"];
      marks: components["schemas"]["Marks"];
    };
    /**
     * Format: uint16
     * @description An elector, by his place in the set-up's list.
     */
    ElectorId: number;
    /** @description How the game ended. */
    Ending: {
      /** @description The winning side's id. Null for a draw. */
      winner: string | null;
      by: components["schemas"]["DecidedBy"];
      text: string;
      /** @description Each side's dice against expectation, in the order of `seats`. */
      luck: components["schemas"]["Luck"][];
      /** @description The secret behind the engine's dice, shown now that it can do no harm. */
      seed: string | null;
    };
    /** @description The kind of an error, for programs. Later releases may add more. */
    ErrorReason: ("wrong-method" | "too-large") | "malformed" | "needs-key" | "bad-token" | "seat-given-to-bot" | "forbidden" | "not-your-turn" | "no-game" | "not-found" | "timed-out" | "stale" | "refused" | "damaged" | "too-many" | "fault" | "storage-full";
    /** @description The body of every reply whose status is 400 or more. */
    ErrorReply: {
      error: components["schemas"]["Refusal"];
      reason: components["schemas"]["ErrorReason"];
      /** @description Where a file was refused, each fault in it. */
      faults?: components["schemas"]["FileFault"][];
    };
    /**
     * Format: uint16
     * @description A way out of the Empire, by its place in the map's list.
     */
    ExitId: number;
    /**
     * Format: uint16
     * @description Whole degrees clockwise: 0 faces up the table, 90 to the right.
     */
    Facing: number;
    Failure: {
      /** Format: uint64 */
      seed: number;
      fault: string;
      /** @description Where the game was saved, as far as it got. */
      file: string | null;
    };
    /** @description C23, C25 */
    FamilyRules: {
      /** Format: uint8 */
      "dies-on": number;
      /** Format: uint8 */
      "dies-on-after-failure": number;
      ransom: components["schemas"]["Marks"];
      /** Format: uint32 */
      "wedding-knights": number;
      "match-dowry": components["schemas"]["Marks"];
      /** Format: uint32 */
      "match-knights": number;
    };
    /** @description So many points of one house's regard for another. */
    Feeling: {
      house: components["schemas"]["Side"];
      toward: components["schemas"]["Side"];
      cause: components["schemas"]["RegardCause"];
      /** Format: int8 */
      points: number;
    };
    /** @description C27 */
    FeudRules: {
      strength: components["schemas"]["CampaignTroops"];
      /** Format: uint8 */
      needs: number;
      /** Format: uint8 */
      "most-bonus": number;
      /** Format: uint32 */
      "loss-percent-won": number;
      /** Format: uint32 */
      "loss-percent-failed": number;
      /** Format: uint8 */
      towns: number;
    };
    /** @description One round of a fight, with the best split and re-rolls. In each pair the unit's own side comes first. */
    FightForecast: {
      strengths: [
        number,
        number
      ];
      lines: [
        components["schemas"]["SceneStrengthLine"][],
        components["schemas"]["SceneStrengthLine"][]
      ];
      strikes: [
        components["schemas"]["Strike"][],
        components["schemas"]["Strike"][]
      ];
      /**
       * Format: double
       * @description Mean wounds.
       */
      dealt: number;
      /** Format: double */
      taken: number;
      /** Format: double */
      wins: number;
      /** Format: double */
      draws: number;
      /** Format: double */
      loses: number;
      /**
       * Format: double
       * @description The chances that the target, and that the unit itself, fails a test of morale or of nerve.
       */
      target_breaks: number;
      /** Format: double */
      unit_breaks: number;
      /**
       * Format: double
       * @description The chances that each is wiped out, and so tests none.
       */
      target_destroyed: number;
      /** Format: double */
      unit_destroyed: number;
      /**
       * @description If not, re-rolls serve several strikes, and the stronger side does a little better by carrying them over; or
       *     one unit of the fight may shake another.
       */
      exact: boolean;
    };
    /** @description B21: one line of a side's fight strength. */
    FightLine: {
      side: components["schemas"]["Side"];
      /** @description Missing for a factor of the side as a whole. */
      unit: components["schemas"]["UnitId"] | null;
      factor: components["schemas"]["StrengthFactor"];
      /** Format: uint8 */
      value: number;
    };
    /** @description One round of a fight, with the best split and the best re-rolls. */
    FightOdds: {
      /** @description Missing when every figure is exact, as it is with one unit a side. */
      sampled: components["schemas"]["OddsSample"] | null;
      sides: [
        components["schemas"]["FightSideOdds"],
        components["schemas"]["FightSideOdds"]
      ];
      draw: components["schemas"]["OddsFigure"];
      /**
       * Format: uint8
       * @description The side that has the re-rolls, if either has.
       */
      stronger: number | null;
      /** Format: uint8 */
      rerolls: number;
      best_split: components["schemas"]["Split"];
      /** @description Every split, from all on attack to all on armour. */
      splits: components["schemas"]["SplitOdds"][];
      finish: components["schemas"]["FinishOdds"] | null;
    };
    FightSideOdds: {
      /** Format: uint8 */
      strength: number;
      lines: components["schemas"]["MeleeLine"][];
      strikes: components["schemas"]["MeleeStrike"][];
      wounds_dealt: components["schemas"]["OddsSpread"];
      /** @description That it takes fewer wounds than it deals. */
      wins: components["schemas"]["OddsFigure"];
      units: components["schemas"]["FightUnitOdds"][];
    };
    FightUnitOdds: {
      name: string;
      bases_lost: components["schemas"]["OddsSpread"];
      /** @description That it has bases left, and flees. */
      breaks: components["schemas"]["OddsFigure"];
      destroyed: components["schemas"]["OddsFigure"];
      /** @description That its leader falls or is captured. Missing if it has none. */
      leader_lost: components["schemas"]["OddsFigure"] | null;
      /** @description Missing if nothing could make it test its nerve, as in the basic game. */
      nerve?: components["schemas"]["NerveOdds"] | null;
    };
    FigureReport: {
      /** Format: int64 */
      total: number;
      /** Format: double */
      mean: number;
      /** Format: int64 */
      median: number;
      /**
       * Format: uint64
       * @description Games in which it was not 0.
       */
      games: number;
      /** @description Pairs of a value and the games that had it. */
      counts: [
        number,
        number
      ][];
    };
    FileFault: {
      file: string;
      /**
       * Format: uint
       * @description Counted from 1.
       */
      line: number | null;
      cause: string;
    };
    /** @description The fight carried on until one side has no unit left in it, with no help arriving. */
    FinishOdds: {
      /**
       * @description How things stand after each round, so the last is the outcome. The list ends when fewer than one fight in ten
       *     thousand goes on, or after the twenty rounds that a battle of usual length has room for.
       */
      rounds: components["schemas"]["RoundOdds"][];
    };
    FlankThreat: {
      enemy: string;
      /** @description The face of the unit that the charge would strike. */
      face: components["schemas"]["UnitFace"];
      /**
       * Format: double
       * @description The chance that the charge arrives.
       */
      arrives: number;
      /**
       * Format: double
       * @description The chance that the unit would fail the test of nerve, with the bases and friends that it has now.
       */
      fails: number;
      text: string;
    };
    /** @description B25: where a flight ends. */
    FlightEnd: "on-table" | "off-table" | "trapped";
    ForcePoints: {
      /** Format: uint32 */
      least: number;
      /** Format: uint32 */
      most: number;
    };
    /** @description A number of bases in ranks of `width`. The rear rank may be short; the footprint is the whole rectangle. */
    Formation: {
      /** Format: uint8 */
      bases: number;
      /** Format: uint8 */
      width: number;
    };
    /**
     * Format: uint16
     * @description A fortress, by its place in the map's list.
     */
    FortressId: number;
    /**
     * @description C18: the five kinds, weakest first.
     * @enum {string}
     */
    FortressKind: "tower" | "castle" | "town" | "stronghold" | "city";
    /** @description C18 */
    FortressRules: {
      tower: components["schemas"]["Defences"];
      castle: components["schemas"]["Defences"];
      town: components["schemas"]["Defences"];
      stronghold: components["schemas"]["Defences"];
      city: components["schemas"]["Defences"];
    };
    /**
     * @description Luck in a word. It takes one standard deviation to be lucky, and two to be very lucky.
     * @enum {string}
     */
    Fortune: "very-unlucky" | "unlucky" | "even" | "lucky" | "very-lucky";
    /** @description A `BattleAnswer` or a `CampaignAnswer`, according to the game. */
    GameAnswer: components["schemas"]["AnyAnswer"];
    /** @description A game as a list shows it. It holds nothing that an onlooker may not know. */
    GameBrief: {
      id: string;
      title: string;
      scenario: string;
      game: components["schemas"]["GameKind"];
      seats: components["schemas"]["BriefSeat"][];
      /** @description The side whose turn it is. */
      awaiting: string | null;
      /** @description The people's sides that may answer beside it. */
      also_awaited?: string[];
      prompt: string;
      /** @description Who won and why. */
      result: string | null;
      /** @description Whether anyone plays it by a link. */
      online: boolean;
      /** Format: uint64 */
      step: number;
      /**
       * Format: int64
       * @description When the captain will move for the awaited side, in seconds since 1970.
       */
      deadline: number | null;
      /**
       * Format: int64
       * @description In seconds since 1970.
       */
      created: number;
      /** Format: int64 */
      updated: number;
      /** @description Why it does not open. */
      damaged: string | null;
      /** @description The sides that the token plays; in the operator's list, those at the host's screen. */
      held: string[];
      /** @description What the token stands for; in the operator's list, `host`. */
      role: components["schemas"]["TokenRole"];
    };
    GameKind: ("battle" | "campaign") | "invasion";
    GameList: {
      /** @description The one played last comes first. */
      games: components["schemas"]["GameBrief"][];
    };
    GamePace: {
      /** @description Whether the captain answers for a person in his enemy's turn of a battle. */
      by_the_day: boolean;
    };
    /** @description A `BattleQuery` or a `CampaignQuery`, according to the game. */
    GameQuery: components["schemas"]["AnyQuery"];
    /** @description The game as one token may know it. */
    GameReply: {
      /** @description Why the last order was refused. */
      error: components["schemas"]["Refusal"] | null;
      events: components["schemas"]["LogEntry"][];
      /** @description Null when the game is over. */
      awaiting: components["schemas"]["Awaited"] | null;
      /** @description The sides that may answer the same question without waiting for their turn. */
      also_awaited?: string[];
      /** @description Order lines that would be accepted now: all where they are few, else a fair sample. */
      legal: string[];
      /** @description A battle's scene, an invasion's or a campaign's, according to `game`. */
      view: components["schemas"]["AnyScene"];
      /**
       * Format: uint64
       * @description Grows with every accepted order.
       */
      step: number;
      /** @description Whose turn it is and what is asked, in one line. */
      prompt: string;
      /** @description `battle`, `invasion` or `campaign`. */
      game: string;
      scenario: string;
      title: string;
      /** @description The side that this reply is for. Null for an onlooker. */
      side: string | null;
      seats: components["schemas"]["Seat"][];
      table_dice: boolean;
      can_undo: boolean;
      /** @description Whether `undo turn` would take something back. */
      can_undo_turn: boolean;
      /**
       * Format: uint
       * @description The `number` that the next event will have.
       */
      log_length: number;
      /**
       * Format: uint64
       * @description Grows when the log is cut back. A reader that keeps the log then fetches it anew.
       */
      undos: number;
      /** @description The SHA-256 hash of the seed. */
      commitment: string;
      result: components["schemas"]["Ending"] | null;
      id: string;
      kind: components["schemas"]["GameKind"];
      /**
       * Format: uint
       * @description `events` replace whatever the reader has of the log from this number on.
       */
      since: number;
      /** @description The sides that the token plays: several at a shared screen, none for an onlooker. */
      held: string[];
      is_host: boolean;
      role: components["schemas"]["TokenRole"];
      /** @description Whether the awaited decision or throw is this token's to give. */
      your_turn: boolean;
      /** @description Whether anyone plays it by a link. */
      online: boolean;
      /** @description In the order of `seats`. */
      players: components["schemas"]["SeatedPlayer"][];
      /**
       * Format: uint
       * @description The length of the log after this seat's last order.
       */
      last_move: number;
      /**
       * Format: uint32
       * @description The `number` that the next remark will have.
       */
      talk_length: number;
      /** Format: uint32 */
      turn_seconds: number | null;
      /** @description Whether the captain answers for a person in his enemy's turn of a battle. */
      by_the_day: boolean;
      /**
       * Format: int64
       * @description When the captain will move for the awaited side, in seconds since 1970.
       */
      deadline: number | null;
      /**
       * Format: int64
       * @description How far off `deadline` was when the reply was made, for a reader whose own clock may be wrong.
       */
      seconds_left: number | null;
      /** @description Whether an export made now has the other sides' secrets dealt anew, and so is no true copy. */
      export_deals_anew: boolean;
      /** @description Whether the host chose the seed or imported it, and so may know the dice. */
      chosen_seed: boolean;
      /** @description Why the bots cannot go on for now. */
      trouble: string | null;
      /**
       * Format: uint64
       * @description Grows with every stored change. Of two replies with the same `started`, the lower is out of date.
       */
      version: number;
      /**
       * Format: int64
       * @description When the server started, in milliseconds since 1970. If it differs from the last reply's, the game may have
       *     been restored from a backup, and this reply stands whatever its `step` and `version`.
       */
      started: number;
    };
    /** @enum {string} */
    Grade: "poor" | "trained" | "skilled";
    Health: {
      ok: boolean;
    };
    /** @description C36 */
    HelpRules: {
      /** Format: uint8 */
      armies: number;
      /** Format: uint8 */
      "near-round": number;
      /** Format: uint8 */
      "far-round": number;
    };
    /** @description B35 */
    HillRules: {
      /** @description How far one sees through a hill. */
      sight: components["schemas"]["Inches"];
    };
    /** @description What a bot would do in the player's place. */
    Hint: {
      order: string;
      /** @description The same order, as data. */
      structured: components["schemas"]["AnyOrder"];
      /** @description Why, in a sentence. */
      why: string;
      bot: string;
      /**
       * Format: uint64
       * @description The step for which it holds.
       */
      step: number;
    };
    HouseStrength: "frontier" | "charters" | "iron" | "empire" | "silver";
    /** @description A length in inches. */
    Inches: number;
    /**
     * Format: uint16
     * @description A concealed opportunity, by its place in the set-up's list.
     */
    IntrigueId: number;
    InvasionBattle: {
      id: string;
      name: string;
      about: string;
      /** @description The id of the battle that follows if the invaders win. With none, they have won the invasion. */
      won: string | null;
      /** @description The same if they lose or draw. */
      lost: string | null;
      /** @description The side that it went to, once it is fought. */
      winner: string | null;
    };
    InvasionEvent: {
      /** @constant */
      type: "field-taken";
      /** Format: uint8 */
      battle: number;
      hosts: components["schemas"]["InvasionHosts"];
    } | {
      /** @constant */
      type: "survivors-counted";
      verdict: components["schemas"]["BattleVerdict"];
      hosts: components["schemas"]["InvasionHosts"];
    } | {
      /** @constant */
      type: "invasion-ended";
      winner: components["schemas"]["Side"];
    } | components["schemas"]["BattleEvent"];
    InvasionHost: {
      side: string;
      units: components["schemas"]["InvasionUnit"][];
      /** @description The names of the leaders who have fallen or been captured. */
      leaders_lost: string[];
    };
    /** @description What is left of both hosts, in the order of the invasion's units and leaders. */
    InvasionHosts: {
      bases: number[];
      /** @description Whether each leader is still alive and free. */
      leaders: boolean[];
    };
    /** @description A battle's scene with one more field. Its `result` is that of the whole invasion. */
    InvasionScene: {
      name: string;
      table: components["schemas"]["BattleTable"];
      /**
       * Format: uint8
       * @description 0 before the first turn.
       */
      round: number;
      /** Format: uint8 */
      rounds: number;
      phase: components["schemas"]["BattlePhase"];
      /** @description The side that is deploying, or whose turn it is. */
      active: string;
      /** @description In the order by which events number them. */
      sides: components["schemas"]["SceneSide"][];
      /** @description The units on the table. */
      units: components["schemas"]["SceneUnit"][];
      /** @description The units that have left it. */
      gone: components["schemas"]["SceneGoneUnit"][];
      /** @description Those who are still to come on. */
      reserves?: components["schemas"]["SceneReserve"][];
      leaders: components["schemas"]["SceneLeader"][];
      ground: components["schemas"]["SceneGround"][];
      aim: components["schemas"]["SceneAim"];
      /** @description The unit that the awaited order or throw concerns. */
      acting: components["schemas"]["SceneActing"] | null;
      /** @description The fights still to be fought in this turn, each as its units' ids. */
      fights: string[][];
      /** @description In the full game, for each of `fights`: who may have to test his nerve if it is fought as it stands. */
      shocks?: components["schemas"]["NerveForecast"][][];
      /** @description It is the full game. */
      full?: boolean;
      /** @description The fight, shooting or pursuit whose dice are being thrown. */
      fight: components["schemas"]["SceneFight"] | null;
      result: components["schemas"]["SceneResult"] | null;
      invasion: components["schemas"]["InvasionTree"];
    };
    InvasionTree: {
      name: string;
      /** @description It starts with the first. A battle leads only to later ones. */
      battles: components["schemas"]["InvasionBattle"][];
      /** @description The ids of the battles so far, ending with the one on the table. */
      path: string[];
      /** @description The invaders, then the defenders, as they stood before the battle on the table, or after the last. */
      hosts: components["schemas"]["InvasionHost"][];
    };
    InvasionUnit: {
      id: string;
      /**
       * Format: uint8
       * @description Its place in the `hosts` of an event.
       */
      index: number;
      name: string;
      /** Format: uint8 */
      bases: number;
      /** Format: uint8 */
      starting_bases: number;
    };
    IssuedToken: {
      token: string;
    };
    Joining: {
      /** @description The player's name, of at most 40 characters. */
      name?: string | null;
      /** @description Up to 128 letters and digits to mix into the seed. Only a seat's first offer counts. */
      randomness?: string | null;
    };
    KeptGame: {
      id: string;
      token: string;
    };
    KeptGames: {
      /** @description A game that is gone, or whose token has been withdrawn, is left out of the reply. */
      games: components["schemas"]["KeptGame"][];
    };
    /**
     * @description The kinds of file that one file may name.
     * @enum {string}
     */
    Kind: "scenario" | "army" | "map" | "rules";
    /**
     * @description The kind of country that a battle is fought in.
     * @enum {string}
     */
    Landscape: "plain" | "hills" | "forest" | "marsh" | "mountains";
    LeaderType: {
      name: string;
      rank: components["schemas"]["Rank"];
      /** Format: uint32 */
      points: number;
      /**
       * Format: uint8
       * @description The most in one force.
       */
      most: number;
      /**
       * Format: uint32
       * @description The points that a force must have to field one.
       */
      smallest_force: number;
    };
    Ledger: {
      rows: components["schemas"]["LedgerRow"][];
    };
    /**
     * @description Why money moves.
     * @enum {string}
     */
    LedgerReason: "opening" | "pay" | "fee" | "winter" | "spoils" | "interest" | "income" | "forfeit" | "payment" | "toll" | "plunder" | "service" | "demoralisation" | "ransom" | "dowry" | "church" | "election" | "works" | "sack" | "bargain" | "card";
    /** @description One row. The fields up to `marks` are the columns of the CSV, in order. */
    LedgerRow: {
      /** Format: uint8 */
      year: number;
      month: components["schemas"]["Month"];
      house: string;
      /** @description Empty in a row that belongs to no army, whose next four fields are then 0 and false. */
      army: string;
      /**
       * Format: uint32
       * @description The men that the payment was reckoned on.
       */
      knights: number;
      /** Format: uint32 */
      mercenaries: number;
      /** @description Of the army's whole month, as is `disbanded`. */
      success: boolean;
      disbanded: boolean;
      reason: components["schemas"]["LedgerReason"];
      /** @description Above 0 for a receipt. */
      marks: components["schemas"]["Marks"];
      /** @description The row in words. */
      text: string;
      /** @description "January 1250/51" */
      date: string;
      /** @description C8, C9: whether a military success spared the house what would have been due. */
      waived: boolean;
      /** @description The house's treasury less its debt after this row. */
      balance: components["schemas"]["Marks"];
    };
    /** @description A scenario as `list` and the home page show it. */
    Listing: {
      id: string;
      /** @description `battle` or `campaign`. An invasion is of the battle game. */
      game: components["schemas"]["GameKind"];
      kind: components["schemas"]["GameKind"];
      /** @description The sides' ids, in the order of the seats. */
      sides: string[];
      summary: components["schemas"]["Summary"];
    };
    /** @description An event: its `type` and the fields of that type, with its words. */
    LogEntry: {
      text: string;
      rule: string | null;
      /**
       * Format: uint
       * @description Its place in the log, from 0. The board after it is the board after `number + 1` events.
       */
      number: number;
      /** @description In a campaign, how nearly it touches the reader. Left out if it is no news to him. */
      news?: components["schemas"]["Nearness"] | null;
    } & {
      [key: string]: unknown;
    };
    LogPage: {
      events: components["schemas"]["LogEntry"][];
    };
    /** @description How a side's dice fell, against what fair dice would give. */
    Luck: {
      /** Format: uint32 */
      dice: number;
      /**
       * Format: uint32
       * @description The sum of their scores.
       */
      total: number;
      /** Format: double */
      expected: number;
      /**
       * Format: double
       * @description Standard deviations above expectation; below it if negative.
       */
      deviations: number;
      fortune: components["schemas"]["Fortune"];
    };
    MapDrawing: {
      /** Format: int32 */
      width: number;
      /** Format: int32 */
      height: number;
      /** @description All land, the neighbours' too. The rest is sea. */
      land: [
        number,
        number
      ][][];
      lakes: [
        number,
        number
      ][][];
      rivers: components["schemas"]["MapRiver"][];
      ranges: components["schemas"]["MapRange"][];
      labels: components["schemas"]["MapLabel"][];
    };
    /** @description The name of a sea or of a neighbouring land. */
    MapLabel: {
      text: string;
      kind: components["schemas"]["MapLabelKind"];
      at: [
        number,
        number
      ];
    };
    /** @enum {string} */
    MapLabelKind: "sea" | "land";
    /** @description Mountains, drawn along their ridge. */
    MapRange: {
      name: string;
      ridge: [
        number,
        number
      ][];
    };
    MapRiver: {
      name: string;
      /** @description Whether it parts areas in the rules. */
      major: boolean;
      course: [
        number,
        number
      ][];
    };
    /**
     * Format: int64
     * @description Money. It is shown as "17,500", without the word. Sums stop at the ends of the range and never wrap.
     */
    Marks: number;
    /** @description What applies to one unit in a fight. Whatever is left out does not. */
    MeleeFacts: {
      /**
       * @description It charged this turn, or came into contact by a rash action (B8).
       * @default false
       */
      charged?: boolean;
      /**
       * @description Its charge went into or through wood, marsh or ford.
       * @default false
       */
      rough?: boolean;
      /** @default false */
      higher_ground?: boolean;
      /**
       * @description It is on its enemy's flank.
       * @default false
       */
      on_flank?: boolean;
      /**
       * @description It is on its enemy's rear.
       * @default false
       */
      on_rear?: boolean;
      /** @default false */
      shieldwall?: boolean;
      /** @description B32: a steady friend from outside the fight stands near enough to back it. The umpire asks instead. */
      backed?: boolean;
      /**
       * Format: uint8
       * @description The bases in its front rank. Without it: one rank of up to five, or else two.
       * @default null
       */
      width?: number | null;
      /**
       * @description Whom it strikes. Without any: the enemy that names it, or else the one at its own place in the other list.
       * @default []
       */
      targets?: components["schemas"]["MeleeTarget"][];
    };
    /** @description B21: one line of a side's fight strength. */
    MeleeLine: {
      /** @description The name of the unit that earns it. Missing for the side as a whole. */
      unit: string | null;
      factor: components["schemas"]["StrengthFactor"];
      /** @description The factor in words. */
      label: string;
      /** Format: uint8 */
      value: number;
    };
    /** @description One side's part in a fight. */
    MeleeSide: {
      units: components["schemas"]["MeleeUnit"][];
      /**
       * Format: uint8
       * @description How many friendly units give it Support (B12).
       * @default 0
       */
      supports?: number;
    };
    /** @description One unit's dice against one enemy. Both are named by their place in their side's list. */
    MeleeStrike: {
      /** Format: uint8 */
      unit: number;
      /** Format: uint8 */
      target: number;
      strike: components["schemas"]["Strike"];
    };
    MeleeTarget: {
      /**
       * Format: uint8
       * @description The enemy's place in the other side's list of units in this fight.
       */
      unit: number;
      /**
       * Format: uint8
       * @description The bases that strike at it, and 0 for an enemy that is only touched. Without it: those that touch when the two
       *     stand centre to centre.
       * @default null
       */
      bases?: number | null;
      /** @description The blows fall on its flank or rear, where a shieldwall is no help. Without it: as `on_flank` and `on_rear` say. */
      outflanked?: boolean | null;
    };
    MeleeUnit: {
      name: string;
      profile: components["schemas"]["Profile"];
      /** Format: uint8 */
      bases: number;
      /**
       * Format: uint8
       * @description Its spare wound: 0 or 1.
       * @default 0
       */
      wounds?: number;
      /** @default null */
      leader?: components["schemas"]["Rank"] | null;
      /**
       * @default {
       *       "charged": false,
       *       "rough": false,
       *       "higher_ground": false,
       *       "on_flank": false,
       *       "on_rear": false,
       *       "shieldwall": false,
       *       "width": null,
       *       "targets": []
       *     }
       */
      facts?: components["schemas"]["MeleeFacts"];
    };
    /**
     * @description B11
     * @enum {string}
     */
    Missile: "bow" | "crossbow" | "javelin" | "sling";
    /** @description B11: the die of each weapon. Only the bow's is a published rule. */
    MissileDice: {
      crossbow: components["schemas"]["Die"];
      javelin: components["schemas"]["Die"];
      sling: components["schemas"]["Die"];
    };
    /** @description B11 */
    MissileRanges: {
      bow: components["schemas"]["Inches"];
      crossbow: components["schemas"]["Inches"];
      javelin: components["schemas"]["Inches"];
      sling: components["schemas"]["Inches"];
    };
    /** @description C16 */
    MoneyRules: {
      /** Format: uint32 */
      "interest-percent": number;
      /** Format: uint32 */
      "debt-limit-percent": number;
    };
    /**
     * @description The months in the order of the game's year.
     * @enum {string}
     */
    Month: "april" | "may" | "june" | "july" | "august" | "september" | "october" | "november" | "december" | "january" | "february" | "march";
    /**
     * @description What an envoy says for an offer or against it. It binds nobody.
     * @enum {string}
     */
    Motive: "peace" | "siege" | "league" | "kin" | "crown" | "land" | "price" | "grudge" | "distrust" | "fear" | "war" | "attachment" | "poverty" | "dearness" | "indifference";
    MoveAnswer: {
      /** @description Why the very move that was asked for is not legal, if it is not. */
      refusal: components["schemas"]["Refusal"] | null;
      reason: components["schemas"]["BattleBar"] | null;
      /** @description That move, or else the nearest legal one toward it. */
      nearest: components["schemas"]["MoveChoice"] | null;
    };
    MoveChoice: {
      /** @description For half a move it is a plain `move`: ask for the actions `from` its place to get the shots. */
      order: string;
      structured: components["schemas"]["BattleOrder"];
      place: components["schemas"]["TablePlace"];
      /** @description Empty for a leader. */
      corners: components["schemas"]["TablePoint"][];
      /** @description What it uses of `allowance`, with sidesteps and slow ground counted double. */
      cost: components["schemas"]["Inches"];
      allowance: components["schemas"]["Inches"];
      /** @description What would threaten the unit there, in the full game. */
      dangers?: components["schemas"]["UnitDangers"];
    };
    /** @description The kind of move that a drag stands for. */
    MovePace: "move" | "march" | "half" | "reform";
    MusterPreview: {
      /**
       * Format: uint32
       * @description Of the whole army.
       */
      men: number;
      rate: components["schemas"]["Marks"];
      /** Format: uint32 */
      siege_strength: number;
      /** @description C21, C38: the strength that a siege needs, from a tower to a city. */
      siege_needs: components["schemas"]["SiegeNeed"][];
      escort: boolean;
      /** @description Paid now. */
      cost: components["schemas"]["Marks"];
      treasury_after: components["schemas"]["Marks"];
      /** @description What the house could still raise afterwards. */
      left: components["schemas"]["SceneMuster"];
      dues: components["schemas"]["SceneDues"][];
      /** @description Why these troops cannot be had. The place and the commanders are not judged. */
      refusal: components["schemas"]["Refusal"] | null;
    };
    /** @description C14 */
    MusterRules: {
      /** Format: uint32 */
      specialists: number;
      /** Format: uint32 */
      "knights-return-percent": number;
    };
    NamedRules: {
      id: string;
      rules: components["schemas"]["BattleRules"];
    };
    /** @description How nearly an event touches its reader, the nearest first. */
    Nearness: "grave" | "near" | "distant";
    /** @description B32: why a unit tests its nerve. */
    NerveCause: {
      /** @constant */
      type: "general-lost";
      leader: components["schemas"]["BattleLeaderId"];
    } | {
      /** @constant */
      type: "flank";
    } | {
      /** @constant */
      type: "few-left";
    } | {
      /** @constant */
      type: "friend-broke";
      friend: components["schemas"]["UnitId"];
    };
    /** @description B32: a test that a unit may have to make. A neighbour that fails shakes its own neighbours, who are not listed. */
    NerveForecast: {
      unit: string;
      cause: components["schemas"]["NerveCause"];
      /**
       * Format: double
       * @description The chance that the cause comes about.
       */
      chance: number;
      /**
       * Format: double
       * @description The chance that the unit then fails, and flees.
       */
      fails: number;
      die: components["schemas"]["Die"];
      text: string;
    };
    /** @description B32 */
    NerveOdds: {
      /** @description That the unit has to test. */
      tests: components["schemas"]["OddsFigure"];
      /** @description That it has to, and fails. This is a part of the unit's own `breaks`. */
      breaks: components["schemas"]["OddsFigure"];
    };
    NeutralCause: {
      feud: components["schemas"]["CardId"];
    } | {
      relief: components["schemas"]["FortressId"];
    };
    /** @description C37 */
    NeutralRules: {
      /** Format: uint32 */
      "knights-percent": number;
      /** Format: uint32 */
      "missile-percent": number;
      /** Format: uint32 */
      "relief-percent": number;
    };
    NewGame: {
      /** @description The id of a built-in scenario, or of one saved on this server. */
      scenario: string;
      /**
       * @description `human` or a bot, for each side in order. By default the first is a person's and captains take the rest.
       * @default []
       */
      seats?: string[];
      /** @default [] */
      options?: string[];
      /**
       * @description An army list for each side, where the scenario allows a choice.
       * @default []
       */
      armies?: string[];
      /** Format: uint32 */
      points?: number | null;
      /**
       * @description A player's own force for each side; null leaves that side to the scenario.
       * @default []
       */
      rosters?: (components["schemas"]["RosterDraft"] | null)[];
      /**
       * Format: uint64
       * @description Fixes the dice. Every player is told that the seed was chosen.
       */
      seed?: number | null;
      /**
       * @description Whether the players type the dice.
       * @default false
       */
      table_dice?: boolean;
      /**
       * @description The players' names, by side. An empty one is no name.
       * @default []
       */
      players?: string[];
      /**
       * @description Whether `host_token` plays every person's seat. If not, it plays the first, and the rest are invited.
       * @default false
       */
      shared_screen?: boolean;
      /** @description Names the sides played by their own links, in place of `shared_screen`. `host_token` plays the other people. */
      invited?: string[] | null;
      /**
       * Format: uint32
       * @description The time for a turn, after which the captain moves.
       */
      turn_seconds?: number | null;
      /**
       * @description Whether the captain answers for a person in his enemy's turn of a battle.
       * @default false
       */
      by_the_day?: boolean;
    };
    NewOrder: {
      /** @description One order line. */
      order: string;
      /**
       * Format: uint64
       * @description The `step` of the reply that the order answers.
       */
      step: number;
      /**
       * @description Whether it is one gesture with the last order, so that one undo takes back both.
       * @default false
       */
      follows?: boolean;
    };
    NewRemark: {
      /** @description At most 1,000 characters. */
      text: string;
      /** @description The one side that is to hear it. By default everyone does, onlookers included. */
      to?: string | null;
    };
    /** @description A batch of games between quick bots. It stops after 30 seconds and reports what it has. */
    NewSimulation: {
      /** @description A scenario's id. Give this or `text`. */
      scenario?: string | null;
      /** @description A scenario file that has not been saved. */
      text?: string | null;
      /**
       * Format: uint32
       * @description From 1 to 10,000.
       */
      games: number;
      /**
       * Format: uint32
       * @default 0
       */
      seed?: number;
      /**
       * @description `captain` or `random` for each side. By default all are captains.
       * @default []
       */
      seats?: string[];
      /** @default [] */
      options?: string[];
      /** @default [] */
      armies?: string[];
      /** Format: uint32 */
      points?: number | null;
      /** @default [] */
      rosters?: (components["schemas"]["RosterDraft"] | null)[];
    };
    /** @description C41 */
    ObjectiveRules: {
      /** Format: uint8 */
      alarm: number;
    };
    OddsAnswer: ({
      /** @constant */
      type: "strike";
    } & components["schemas"]["StrikeOdds"]) | ({
      /** @constant */
      type: "shot";
    } & components["schemas"]["ShotOdds"]) | ({
      /** @constant */
      type: "fight";
    } & components["schemas"]["FightOdds"]) | ({
      /** @constant */
      type: "charge";
    } & components["schemas"]["ChargeOdds"]);
    /** @description A chance or a mean. */
    OddsFigure: {
      /** Format: double */
      value: number;
      /** @description The same as a fraction in its lowest terms, "35/72". Missing where the figure was sampled. */
      exact: string | null;
    };
    OddsRequest: {
      /** @constant */
      type: "strike";
      /** Format: uint32 */
      dice: number;
      attack: components["schemas"]["Die"];
      armour: components["schemas"]["Die"];
      /**
       * Format: uint32
       * @default 0
       */
      attack_rerolls?: number;
      /**
       * Format: uint32
       * @default 0
       */
      armour_rerolls?: number;
    } | {
      /** @constant */
      type: "shot";
      shooter: components["schemas"]["ShotUnit"];
      target: components["schemas"]["ShotUnit"];
      /**
       * @description The target is in shieldwall, and is shot at from its front.
       * @default false
       */
      shieldwall?: boolean;
      /**
       * @description The target is in a wood.
       * @default false
       */
      wood?: boolean;
      /** @description The numbers of the O rules, in place of the built-in ones. */
      rules?: components["schemas"]["BattleRules"] | null;
    } | {
      /** @constant */
      type: "fight";
      sides: [
        components["schemas"]["MeleeSide"],
        components["schemas"]["MeleeSide"]
      ];
      /**
       * @description Also carry the fight on, round by round.
       * @default false
       */
      to_finish?: boolean;
      /** @default false */
      morale_zero_holds?: boolean;
      /** @description The full game. */
      full?: boolean;
      /** @description The numbers of the O rules, in place of the built-in ones. */
      rules?: components["schemas"]["BattleRules"] | null;
    } | {
      /** @constant */
      type: "charge";
      arm: components["schemas"]["Arm"];
      /** @description The shortest distance to the target, with wood, marsh and ford counted twice. */
      distance: components["schemas"]["Inches"];
    };
    OddsSample: {
      /** Format: uint32 */
      fights: number;
      /**
       * Format: double
       * @description A sampled chance is within this of the truth at least 19 times in 20.
       */
      margin: number;
    };
    /** @description The chance of 0, 1, 2 ... of something, and its mean. */
    OddsSpread: {
      chances: components["schemas"]["OddsFigure"][];
      mean: components["schemas"]["OddsFigure"];
    };
    /**
     * @description Whether other houses' offers are put to the house or turned down.
     * @enum {string}
     */
    OffersPolicy: "ask" | "decline";
    /** @enum {string} */
    OpportunityKind: "marriage" | "post" | "feud";
    /** @description C24 */
    OpportunityRules: {
      /** Format: uint8 */
      replaced: number;
    };
    OptionSummary: {
      id: string;
      about: string;
    };
    /** @description An attack score, and the armour score that is set against it. */
    PairedScore: {
      /** Format: uint8 */
      attack: number;
      /** Format: uint8 */
      armour: number | null;
      result: components["schemas"]["ScoreResult"];
    };
    PastScene: {
      /** @description The scene, as in a reply. */
      view: components["schemas"]["AnyScene"];
    };
    PayAnswer: {
      pay: components["schemas"]["Marks"];
      fee: components["schemas"]["Marks"];
      total: components["schemas"]["Marks"];
    };
    PayMonth: {
      month: components["schemas"]["Month"];
      season: components["schemas"]["Season"];
      dues: components["schemas"]["PayAnswer"];
    };
    /** @description One army's month. */
    PayQuestion: {
      /** Format: uint32 */
      knights: number;
      /** Format: uint32 */
      mercenaries: number;
      /** @description From April to November. */
      month: components["schemas"]["Month"];
      /** @default false */
      success?: boolean;
      /** @default false */
      disband?: boolean;
    };
    PayYear: {
      months: components["schemas"]["PayMonth"][];
      whole: components["schemas"]["PayAnswer"];
    };
    /** @description An army that is raised in April. */
    PayYearRequest: {
      /** Format: uint32 */
      knights: number;
      /** Format: uint32 */
      mercenaries: number;
      /** @description From May to November. */
      disbands_in: components["schemas"]["Month"];
      /**
       * @description The months in which it has a military success.
       * @default []
       */
      successes?: components["schemas"]["Month"][];
    };
    /**
     * Format: uint16
     * @description Each house's princes and then its princesses, house by house; then sons-in-law and cousins as they come.
     */
    PersonId: number;
    /** @enum {string} */
    PersonKind: "prince" | "princess" | "son-in-law" | "cousin";
    /** @description B33 */
    PikeRules: {
      /**
       * Format: uint8
       * @description The fight strength that braced pikes add with cavalry on their front.
       */
      strength: number;
    };
    /** @description B34 */
    PinningRules: {
      /** @description How far ahead of a unit its front pins. */
      depth: components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description A move further off the line of its facing than this crosses its front.
       */
      arc: number;
    };
    /** @description One way of going. Every figure in it is for that way. */
    PlanCourse: {
      months: components["schemas"]["PlanMonth"][];
      verdict: string;
    };
    /** @description C17 */
    PlanCrossing: {
      fortress: string;
      name: string;
      /** @description Of getting over at one try, with no toll. */
      chance: components["schemas"]["CampaignChance"];
      /** @description The toll that makes it sure. */
      sure_toll: components["schemas"]["Marks"];
    };
    /** @description An action at the goal, in the first month in which it can be taken. */
    PlanDeed: {
      /** @description The order's first word. */
      verb: components["schemas"]["DeedKind"];
      month: components["schemas"]["Month"];
      /** @description That it is done in that month. For a relief, that the place still holds when the army can attack. */
      chance: components["schemas"]["CampaignChance"];
      /** @description C13: whether doing it is a military success. */
      counts: boolean;
      /** @description Why the army cannot do it. */
      refusal: components["schemas"]["Refusal"] | null;
      /**
       * Format: uint32
       * @description C35, C37: the men whom it must beat in battle. Its chances are then those of coming to that battle.
       */
      battle: number | null;
    };
    /** @description One march or voyage. */
    PlanLeg: {
      /** @description The area entered. */
      area: string;
      name: string;
      /** @description Null if it is after November. */
      month: components["schemas"]["Month"] | null;
      /** @description The order for it, with no toll. */
      order: string;
      /** @description The name of the port sailed to. */
      port: string | null;
      crossing: components["schemas"]["PlanCrossing"] | null;
    };
    /** @description Where the plan stands at the end of one month, and what the army owes then. */
    PlanMonth: {
      month: components["schemas"]["Month"];
      /** @description The name of the area in which it stands, if no crossing holds it up. */
      place: string;
      /** @description The chance that it has arrived. */
      arrived: components["schemas"]["CampaignChance"];
      /** @description The chance that the goal has fallen to a siege begun on arrival. Null if there is no siege. */
      fallen: components["schemas"]["CampaignChance"] | null;
      /** @description The month's dues without a success, if it stays. */
      stays: components["schemas"]["Dues"];
      /** @description The month's dues without a success, if it disbands. */
      disbands: components["schemas"]["Dues"];
      /** @description C5: if not, the two totals are of no use. */
      may_disband: boolean;
      /** @description All its pay, fee and tolls from now on if it disbands in this month and has had no success. */
      total_without_success: components["schemas"]["Marks"];
      /** @description The same, if it has its only success in this month. */
      total_with_success: components["schemas"]["Marks"];
    };
    Pledge: "leave" | {
      vote: components["schemas"]["ElectorId"];
    } | {
      help: components["schemas"]["Side"];
    };
    /** @description C29 */
    PlunderRules: {
      /** Format: uint32 */
      men: number;
      loot: components["schemas"]["Marks"];
      "loot-a-pip": components["schemas"]["Marks"];
    };
    /** @enum {string} */
    PostRank: "abbacy" | "bishopric" | "archbishopric";
    /** @description C32: one line of the count. */
    PrestigeItem: {
      kind: components["schemas"]["PrestigeKind"];
      /**
       * Format: int64
       * @description How many of them, or the marks.
       */
      count: number;
      /** Format: int64 */
      points: number;
    };
    /** @enum {string} */
    PrestigeKind: "fortresses" | "allies" | "posts" | "battles" | "crown" | "money" | "broken-faith";
    /** @description C32 */
    PrestigeRules: {
      /** Format: uint16 */
      wall: number;
      /** Format: uint16 */
      "permanent-ally": number;
      /** Format: uint16 */
      "temporary-ally": number;
      /** Format: uint16 */
      post: number;
      /** Format: uint16 */
      battle: number;
      /** Format: uint16 */
      base?: number;
      /** Format: uint16 */
      crown: number;
      "marks-a-point": components["schemas"]["Marks"];
    };
    /** @description A scenario, and the choices that a new game would be started with. */
    PreviewWanted: {
      scenario: string;
      /** @default [] */
      options?: string[];
      /** @default [] */
      armies?: string[];
      /** Format: uint32 */
      points?: number | null;
      /** @default [] */
      rosters?: (components["schemas"]["RosterDraft"] | null)[];
    };
    /** @description C44 */
    PrinceRules: {
      /** Format: uint8 */
      "lasts-on": number;
      /** Format: uint8 */
      piety: number;
      /** Format: uint32 */
      "eloquence-percent": number;
      silver: components["schemas"]["Marks"];
    };
    PrinceTrait: "valiant" | "wary" | "swift" | "dreaded" | "grasping" | "pious" | "eloquent";
    /** @description B1: four dice, a grade, foot or cavalry, and equipment. */
    Profile: {
      attack: components["schemas"]["Die"];
      armour: components["schemas"]["Die"];
      morale: components["schemas"]["Die"];
      discipline: components["schemas"]["Die"];
      grade: components["schemas"]["Grade"];
      arm: components["schemas"]["Arm"];
      missile: components["schemas"]["Missile"] | null;
      shields: boolean;
      /** @description Whether it may take the Feigned Flight action (B12). */
      feigns: boolean;
      /** @description B33: known only to the full game. */
      pikes?: boolean;
    };
    /**
     * @description B3: the two ranks of leader.
     * @enum {string}
     */
    Rank: "noble" | "general";
    /**
     * @description C23: whether captives are bought back at the start of any month in which the house has the money.
     * @enum {string}
     */
    RansomPolicy: "manual" | "always";
    /** @description A share from 0 to 1, with its 95% Wilson interval. */
    Rate: {
      /** Format: double */
      rate: number;
      /** Format: double */
      low: number;
      /** Format: double */
      high: number;
    };
    /** @description The outlines of `move`, `march` and `half` are where the unit's centre can get to with its facing kept. */
    ReachAnswer: {
      move: components["schemas"]["TablePolygon"];
      march: components["schemas"]["TablePolygon"] | null;
      half: components["schemas"]["TablePolygon"] | null;
      /** @description The ground in which a target could be reached on a 4, and on any score. */
      charge: components["schemas"]["TablePolygon"] | null;
      sure_charge: components["schemas"]["TablePolygon"] | null;
      shooting: components["schemas"]["TablePolygon"] | null;
      /**
       * Format: uint8
       * @description The most degrees that it may turn in a move.
       */
      pivot: number;
    };
    /** @description Why an order or a question was not taken. */
    Refusal: {
      /** @description The rule that forbids it, such as `B10`. */
      rule: string | null;
      /** @description The reason, ending with the rule in brackets if there is one. */
      message: string;
    };
    RegardCause: ("kinship" | "gifts" | "bargains" | "help" | "seizures" | "attacks" | "intrigues") | "betrayal" | "scandal";
    /** @description C43 */
    RegardRules: {
      /** Format: uint8 */
      most: number;
      /** Format: uint8 */
      "fade-percent": number;
      gift: components["schemas"]["Marks"];
      /** Format: uint8 */
      kinship: number;
      /** Format: uint8 */
      bargain: number;
      /** Format: uint8 */
      help: number;
      /** Format: uint8 */
      attack: number;
      /** Format: uint8 */
      seizure: number;
      /** Format: uint8 */
      intrigue: number;
      /** Format: uint8 */
      betrayal: number;
      /** Format: uint8 */
      scandal: number;
    };
    /** @description A line of table talk. */
    Remark: {
      /** Format: uint32 */
      number: number;
      /**
       * Format: int64
       * @description In seconds since 1970.
       */
      time: number;
      /** @description The speaker's side. Null for the server, and for a host with no seat. */
      side: string | null;
      /** @description The speaker's name. Null for the server. */
      speaker: string | null;
      /** @description The one side that it was whispered to. */
      to: string | null;
      text: string;
    };
    ReportedLoss: {
      unit: string;
      /** Format: uint8 */
      bases: number;
    };
    /** @description C19: units and leaders are named by their ids in the battle. */
    ReportedResult: {
      /** @description A house, or null for a draw or a win for neutrals. */
      winner: string | null;
      losses: components["schemas"]["ReportedLoss"][];
      fled: string[];
      dead: string[];
      captured: string[];
    };
    /**
     * @description B22: whether the engine makes the best split and re-rolls in the house's battles: never, in the enemy's turn
     *     only, or always.
     * @enum {string}
     */
    RerollsPolicy: "ask" | "enemy-turn" | "best";
    /** @description What a result does to one army. */
    ResultPreview: {
      house: string;
      army: string;
      lost: components["schemas"]["CampaignTroops"];
      left: components["schemas"]["CampaignTroops"];
      broke: boolean;
      success: boolean;
      disbands: boolean;
      /** @description At this month's end. */
      owes: components["schemas"]["Dues"];
      /** @description The whole of `owes`. */
      owes_in_all: components["schemas"]["Marks"];
      /** @description C20: the house that gets its fee, after a heavy defeat. */
      fee_to: string | null;
      /** @description All that follows for it, in words. */
      text: string;
    };
    /** @description C14: what a fortress or an ally brings a house each year. */
    Revenue: {
      income: components["schemas"]["Marks"];
      /**
       * Format: uint32
       * @description Knights.
       */
      levy: number;
      /**
       * Format: uint32
       * @description Mercenaries for hire.
       */
      hire: number;
    };
    /** @description Chances run from 0 to 1, and are those of one who knows every secret. */
    Review: {
      /** @description Whose orders and swings these are. */
      side: string;
      /** @description One as each turn or month begins, and one for the end. */
      points: components["schemas"]["ReviewPoint"][];
      /**
       * Format: double
       * @description The parts of the side's swing, which sum to its last chance less its first: throws and draws against their odds,
       */
      dice: number;
      /**
       * Format: double
       * @description a campaign's field battles against what captains would have made of them, if there were any,
       */
      battles: number | null;
      /**
       * Format: double
       * @description and all sides' orders.
       */
      choices: number;
      /** @description Which of those counted for most, in a sentence. */
      verdict: string;
      /** @description Three at most, the costliest first. */
      mistakes: components["schemas"]["ReviewedOrder"][];
    };
    ReviewPoint: {
      /**
       * Format: uint
       * @description How many events had happened.
       */
      after: number;
      when: string;
      /** @description In the order of the seats. */
      chances: number[];
    };
    ReviewedOrder: {
      /**
       * Format: uint
       * @description How many events had happened before the order.
       */
      after: number;
      when: string;
      given: components["schemas"]["ShownOrder"];
      better: components["schemas"]["ShownOrder"];
      /** @description Why the other is better, in a sentence. */
      why: string;
      /**
       * Format: double
       * @description The chance of winning that it gave up.
       */
      cost: number;
    };
    /** @description A roster as plain data, which is how the army builder holds it and how it is written as TOML. */
    RosterDraft: {
      army: string;
      units: components["schemas"]["RosterLine"][];
    };
    /** @enum {string} */
    RosterFormat: "csv" | "toml";
    /** @description One unit, or `bases` leaders of one type. */
    RosterLine: {
      /** @description The name of a unit type or leader type in the list. */
      unit: string;
      /** Format: uint32 */
      bases: number;
      name?: string | null;
    };
    RosterSheet: {
      army: string;
      army_name: string;
      /** Format: uint32 */
      points: number;
      /**
       * Format: uint32
       * @description The bases of all units. Leaders are not bases.
       */
      bases: number;
      units: components["schemas"]["SheetUnit"][];
      leaders: components["schemas"]["SheetLeader"][];
      broken_limits: components["schemas"]["BrokenLimit"][];
    };
    RosterToWrite: {
      roster: components["schemas"]["RosterDraft"];
      format: components["schemas"]["RosterFormat"];
    };
    RosterWanted: {
      army: string;
      /** Format: uint32 */
      points: number;
    };
    RoundOdds: {
      /** @description For each side, that by now the enemy has broken or been destroyed and it has not. */
      has_won: [
        components["schemas"]["OddsFigure"],
        components["schemas"]["OddsFigure"]
      ];
      /** @description That it is over with no winner: both are destroyed, or those who are left are no longer in contact. */
      no_winner: components["schemas"]["OddsFigure"];
      goes_on: components["schemas"]["OddsFigure"];
      /** @description The mean bases that each side has lost by now. */
      bases_lost: [
        components["schemas"]["OddsFigure"],
        components["schemas"]["OddsFigure"]
      ];
    };
    /** @description A scenario with those choices made. */
    ScenarioPreview: {
      summary: components["schemas"]["Summary"];
      /** @description The scene in which it opens. Ground that is generated will be other in the game. */
      view: components["schemas"]["AnyScene"];
    };
    SceneActing: {
      unit: string;
      /** @description The enemy that it is charging or may chase. */
      target: string | null;
      /** @description Its discipline roll, once thrown. */
      test: components["schemas"]["DisciplineTest"] | null;
      /** Format: uint8 */
      score: number | null;
      /** @description What that roll allows, while an action is awaited. */
      allows: components["schemas"]["ActionAllowance"] | null;
      /** @description The id of the leader who could inspire a re-roll. */
      inspirer: string | null;
      /**
       * Format: double
       * @description The chance that the discipline roll on offer, to inspire or to hold back, averts what would else follow.
       */
      obeys: number | null;
      /**
       * Format: double
       * @description The chance that the chase on offer catches its target.
       */
      catches: number | null;
    };
    SceneAim: {
      kind: components["schemas"]["BattleAimKind"];
      /** @description A label for the area or the edge. */
      name: string;
      area: components["schemas"]["TablePolygon"] | null;
      edge: components["schemas"]["TableEdge"] | null;
    };
    SceneAlly: {
      name: string;
      by: components["schemas"]["AllyTie"];
      seat: string | null;
      brings: components["schemas"]["Revenue"];
      /**
       * Format: uint8
       * @description The last year in which a temporary ally serves.
       */
      until: number | null;
      /** @description What it brings and for how long, in words. */
      terms: string;
    };
    SceneArmy: {
      id: string;
      name: string;
      house: string;
      /**
       * Format: uint8
       * @description Among the armies that its house has raised, from 1.
       */
      number: number;
      /** @description "2nd" */
      ordinal: string;
      /** @description "besieging Erfurt" */
      place: string;
      /** @description Its men, its people and its rate, in a sentence or two. */
      about: string;
      area: string;
      troops: components["schemas"]["CampaignTroops"];
      /** Format: uint32 */
      men: number;
      /** Format: uint32 */
      siege_strength: number;
      escort: boolean;
      commanders: string[];
      /** @description C44: the one of them whose character counts. */
      leader: string | null;
      princesses: string[];
      rate: components["schemas"]["Marks"];
      /** Format: uint8 */
      moves_left: number;
      may_act: boolean;
      /** @description Whether it has had a military success this month. */
      success: boolean;
      /** @description The fortress that it besieges. */
      besieging: string | null;
      /** @description The exit by which it left. */
      abroad: string | null;
      wintering: boolean;
      /** @description This month and the rest of the year. */
      dues: components["schemas"]["SceneDues"][];
      /** @description C12: what it is paid as the next April begins, if it is in winter quarters. */
      april_pay: components["schemas"]["Marks"] | null;
      /** @description What it owes now and next, as it reads after the army's name. */
      outlook: string;
      /** @description C34: whether it is a reserve that has not been called out. */
      reserve: boolean;
      /** @description C34: the fiefs that a reserve could come to. */
      covers: string[];
      /** @description C35: the fortress that it has taken shelter in. */
      shelter: string | null;
      objective: components["schemas"]["SceneObjective"] | null;
    };
    /** @description The offer that waits for an answer, as one of its two houses sees it. */
    SceneBargain: {
      /** @description The other house. */
      with: string;
      /** @description Whether the viewer made it. */
      is_own: boolean;
      /** @description Whether it answers another, and so can only be accepted or declined. */
      is_last_word: boolean;
      /** @description What the envoy says. */
      says: string | null;
      /** @description Each term in a few words: what the viewer gives, what it gets, and what binds both. */
      gives: string[];
      gets: string[];
      both: string[];
      /** @description The same as the query `bargain` takes it, to begin an answer from. */
      terms: string[];
      marks_given: components["schemas"]["Marks"];
      marks_asked: components["schemas"]["Marks"];
    };
    SceneCard: {
      id: string;
      name: string;
      about: string;
      effect: components["schemas"]["CardEffect"];
      /** @description What it does, and when it may be played. */
      does: string;
      /** @description Why the month or the board would not let it be played. */
      waits: string | null;
    };
    SceneCause: {
      cause: components["schemas"]["RegardCause"];
      /** Format: int8 */
      points: number;
      /** @description "places taken" */
      text: string;
    };
    SceneCharacter: {
      /**
       * Format: uint8
       * @description From 1 to 3.
       */
      command: number;
      trait: components["schemas"]["PrinceTrait"] | null;
      /** @description "command 3, valiant" */
      summary: string;
      /** @description What that does. Empty for an ordinary prince. */
      effects: string[];
    };
    /** @description C26: a place on the Church track. */
    SceneChurch: {
      stage: components["schemas"]["ChurchStage"];
      /**
       * Format: uint8
       * @description Months of training done, of ten.
       */
      months: number;
      /** @description The name of his post. */
      post: string | null;
    };
    SceneContact: {
      enemy: string;
      /** @description The face of this unit that the enemy touches. */
      face: components["schemas"]["UnitFace"];
    };
    /** @description A unit of the battle. */
    SceneContingent: {
      id: string;
      name: string;
      /** Format: uint8 */
      bases: number;
      /** @description Whose it is, if it comes on late: "the garrison of Erfurt". */
      reserve: string | null;
    };
    SceneDependent: {
      fortress: string;
      chief: string;
    };
    /** @description What an army owes at the end of a month in which it has no success, or none beyond what it has had. */
    SceneDues: {
      month: components["schemas"]["Month"];
      stays: components["schemas"]["Dues"];
      disbands: components["schemas"]["Dues"];
      /** @description What it owes, staying or disbanding, if it has a success in that month. */
      with_success: components["schemas"]["Marks"];
      /** @description The whole of `stays`. Null if it cannot stay beyond that month. */
      if_stays: components["schemas"]["Marks"] | null;
      /** @description The whole of `disbands`. Null if it cannot disband in that month. */
      if_disbands: components["schemas"]["Marks"] | null;
      /** @description What it owes if it is given no order. Null if it will have gone by then. */
      owes: components["schemas"]["Marks"] | null;
      /** @description All this in a sentence. */
      text: string;
    };
    SceneElector: {
      id: string;
      name: string;
      seat: string;
      /** @description The house that has his vote without a gift. */
      votes_for: string | null;
    };
    SceneEngagement: {
      area: string;
      landscape: components["schemas"]["Landscape"];
      /** @description C35, C37: what hangs on the battle besides the armies, in a sentence. */
      stake: string | null;
      /** @description The attacker, then the defender. */
      forces: components["schemas"]["SceneForce"][];
      /** @description The result that one house has entered from the tabletop, as its order line. */
      result: string | null;
      /** @description The same result in its parts. */
      reported: components["schemas"]["ReportedResult"] | null;
      /** @description Both forces, ready for the umpire, while the battle is fought on the tabletop. */
      umpire: components["schemas"]["UmpireSheet"] | null;
    };
    SceneFight: {
      kind: components["schemas"]["CombatKind"];
      /** @description Both sides, in the scene's order. */
      sides: components["schemas"]["SceneFightSide"][];
      /** @description In the order in which they are thrown. */
      strikes: components["schemas"]["SceneStrike"][];
      /**
       * Format: uint8
       * @description The place of the strike whose dice are being thrown.
       */
      current: number | null;
      /** @description Every way to split the re-rolls, while that is asked. */
      splits: components["schemas"]["SceneSplit"][];
      /** @description The choice of dice to throw again, while that is asked. */
      reroll: components["schemas"]["SceneReroll"] | null;
    };
    SceneFightSide: {
      side: string;
      units: string[];
      lines: components["schemas"]["SceneStrengthLine"][];
      /** Format: uint8 */
      strength: number;
      /**
       * Format: uint8
       * @description Its lead in strength.
       */
      rerolls: number;
      /** @description The re-rolls left in each pool, once they are split. */
      pools: components["schemas"]["Split"] | null;
      /**
       * Format: uint8
       * @description The wounds that it has taken so far.
       */
      wounds: number;
    };
    SceneForce: {
      /** @description For neutrals, this and `army` are the id of their side in the battle. */
      house: string;
      army: string;
      /** @description C37 */
      neutral: boolean;
      /** @description "Staufers", "Burghers" */
      name: string;
      /** @description The men of `army`, or the neutrals. */
      troops: components["schemas"]["CampaignTroops"];
      /** @description C35: the men who come out of the fortress that it relieves. */
      garrison: components["schemas"]["CampaignTroops"] | null;
      /** @description C36: the armies that have joined it. */
      helpers: string[];
      /** @description C13: whether its win would be a military success. */
      win_counts: boolean;
      method: components["schemas"]["BattleMethod"] | null;
      /** @description The order of battle. It is empty until the ground is laid out. */
      units: components["schemas"]["SceneContingent"][];
      /** @description The ids of the commanders who lead in the battle. */
      leaders: string[];
    };
    SceneFortress: {
      id: string;
      holder: string | null;
      /** @description The house that it is allied to, if none holds it. */
      ally_of: string | null;
      besieger: string | null;
      /**
       * Format: uint8
       * @description Of siege. It falls when they reach its walls.
       */
      steps: number;
      /** @description The siege in a sentence. */
      siege: string | null;
      /**
       * Format: uint8
       * @description With its works, as is the garrison.
       */
      walls: number;
      /** Format: uint32 */
      garrison: number;
      /**
       * Format: uint8
       * @description C39
       */
      works: number;
      /** @description C35: it yields when the turns of this month are over, unless it is relieved. */
      terms: components["schemas"]["Month"] | null;
    };
    SceneGift: {
      elector: string;
      marks: components["schemas"]["Marks"];
    };
    SceneGoneUnit: {
      id: string;
      side: string;
      /** Format: uint8 */
      index: number;
      name: string;
      kind: string;
      /** Format: uint8 */
      starting_bases: number;
      how: components["schemas"]["UnitExit"];
    };
    SceneGround: {
      id: string;
      /** Format: uint8 */
      index: number;
      name: string;
      kind: components["schemas"]["BattleGroundKind"];
      outline: components["schemas"]["TablePolygon"];
      /** @description What it does, in a few words. */
      effect: string;
      /** @description The raiders have come to burn it. */
      target: boolean;
      burnt: boolean;
    };
    SceneHouse: {
      id: string;
      treasury: components["schemas"]["Marks"];
      debt: components["schemas"]["Marks"];
      /** @description Null if it is secret from the viewer, or if the scenario has no tasks. */
      task: components["schemas"]["TaskKind"] | null;
      name: string;
      /** @description How far it has come with each of the scene's `tasks`. Anyone can count this. */
      progress: number[];
      /**
       * @description C40: for each of those, the months for which it has kept the number. If they are as many as the task takes and
       *     the game goes on, that task is not its own.
       */
      held: number[];
      /** @description C38: its seat, held or lost. Null in the basic game. */
      seat: string | null;
      /** @description What next January brings as things stand. */
      revenue: components["schemas"]["Revenue"];
      /** @description The parts of `revenue`: its fortresses, then its allies. */
      incomes: components["schemas"]["SceneIncome"][];
      /** @description If it would owe more, its armies must disband. */
      debt_limit: components["schemas"]["Marks"];
      /** @description What its armies, the disbanded too, owe at this month's end as things stand. */
      dues: components["schemas"]["Marks"];
      muster: components["schemas"]["SceneMuster"];
      demoralised: boolean;
      has_forfeited: boolean;
      resting: boolean;
      resigned: boolean;
      family: components["schemas"]["ScenePerson"][];
      allies: components["schemas"]["SceneAlly"][];
      /** Format: int64 */
      prestige: number;
      prestige_items: components["schemas"]["PrestigeItem"][];
      standing: components["schemas"]["SceneStanding"];
      /** @description The viewer's own sealed gifts, until they are counted. */
      gifts: components["schemas"]["SceneGift"][];
      /** @description C43: what it thinks of each other house. */
      regard: components["schemas"]["SceneRegard"][];
      /** @description C44 */
      strength: components["schemas"]["SceneStrength"] | null;
      /**
       * Format: uint8
       * @description C45: how many cards it holds.
       */
      cards: number;
      /** @description The viewer's own cards. */
      hand: components["schemas"]["SceneCard"][];
    };
    /** @description C14: what one fortress or ally brings next January. */
    SceneIncome: {
      /** @description Null for an ally, and for silver mines. */
      fortress: string | null;
      name: string;
      brings: components["schemas"]["Revenue"];
      /** @description Why that is less than in other years. */
      cut: string | null;
    };
    SceneLeader: {
      id: string;
      side: string;
      /** Format: uint8 */
      index: number;
      name: string;
      rank: components["schemas"]["Rank"];
      /** @description Missing while he is in reserve, and once he has left the table. */
      at: components["schemas"]["TablePoint"] | null;
      /** @description The id of the unit that he is with. */
      unit: string | null;
      gone: components["schemas"]["BattleLeaderExit"] | null;
      /** @description He may still move or join a unit in this phase. */
      may_move: boolean;
      /** @description He has not yet inspired anybody in this turn. */
      may_inspire: boolean;
      inspire_range: components["schemas"]["Inches"];
    };
    /** @description C14, C15: what a house can still raise. */
    SceneMuster: {
      /** Format: uint32 */
      knights: number;
      /** Format: uint32 */
      mercenaries: number;
      /**
       * Format: uint32
       * @description Of the mercenaries.
       */
      specialists: number;
      /** Format: uint8 */
      armies: number;
    };
    /** @description C41 */
    SceneObjective: {
      area: string;
      /** @description The fortress that it is to besiege there. */
      fortress: string | null;
      /** @description The areas that it has yet to enter. */
      route: string[];
      /** @description Whether it stands before a neutral crossing, which it takes only if ordered to. */
      waits: boolean;
    };
    SceneOpportunity: {
      id: string;
      name: string;
      about: string;
      kind: components["schemas"]["OpportunityKind"];
      fortress: string;
      area: string;
      ally: string;
      brings: components["schemas"]["Revenue"];
      seeks: components["schemas"]["Sex"] | null;
      dowry: components["schemas"]["Marks"] | null;
      rank: components["schemas"]["PostRank"] | null;
      /**
       * Format: uint32
       * @description The number of men in a feud.
       */
      enemy: number | null;
      /** @description What it takes and what it gives, in a sentence or two. */
      terms: string;
      /** @description Whether it is among the oldest, which are replaced in December. */
      lapses: boolean;
    };
    ScenePerson: {
      id: string;
      name: string;
      kind: components["schemas"]["PersonKind"];
      sex: components["schemas"]["Sex"];
      whereabouts: components["schemas"]["WhereaboutsKind"];
      army: string | null;
      captor: string | null;
      married: boolean;
      may_marry: boolean;
      may_command: boolean;
      church: components["schemas"]["SceneChurch"] | null;
      /** @description C44: null for a princess, and in the basic game. */
      character: components["schemas"]["SceneCharacter"] | null;
      /** @description C44: the ally who may be lost if he dies. */
      binds: string | null;
      /** @description All this in a few words: "at the university, trained in February 1250/51". */
      status: string;
    };
    SceneProgress: {
      /** Format: uint16 */
      has: number;
      /** Format: uint16 */
      needs: number;
      /** @description What is counted: "buildings burnt". */
      what: string;
    };
    ScenePromise: {
      from: string;
      to: string;
      text: string;
    };
    SceneQuestion: {
      house: string;
      kind: components["schemas"]["AwaitedKind"];
      /** @description C35, C36: the army that might intercept, help or take shelter. */
      army: string | null;
      /** @description For the house that is asked, the question as it reads after its name. For the others, who is being waited for. */
      text: string;
      /** @description What bears on the question. Empty for the others. */
      notes: string[];
    };
    /** @description What a house thinks of another. */
    SceneRegard: {
      toward: string;
      /** Format: int32 */
      points: number;
      /** @description "hostile", "friendly" */
      word: string;
      causes: components["schemas"]["SceneCause"][];
    };
    /** @description The order is `reroll` followed by the chosen scores, or `pass`. */
    SceneReroll: {
      dice: components["schemas"]["StrikeDice"];
      scores: number[];
      /**
       * Format: uint8
       * @description The most dice that may be chosen.
       */
      most: number;
      /** @description The best scores to throw again, and the order that does so. */
      best: number[];
      best_order: string;
      best_structured: components["schemas"]["BattleOrder"];
    };
    SceneReserve: {
      /** @description As it reads inside a sentence. */
      name: string;
      side: string;
      /**
       * Format: uint8
       * @description The round in which it next tries to come on, as its side's turn begins.
       */
      round: number;
      edge: components["schemas"]["TableEdge"];
      /** @description The stated spot on that edge. */
      at: components["schemas"]["TablePoint"];
      /** @description Who comes, when and where, in a sentence. */
      text: string;
      /** @description The same with no word of where, for a table that marks the place and may be seen from either side. */
      brief: string;
      units: components["schemas"]["SceneReserveUnit"][];
      /** @description The ids of the leaders who come with it. */
      leaders: string[];
    };
    /** @description A unit as it will stand if nothing is in its way. */
    SceneReserveUnit: {
      id: string;
      /** Format: uint8 */
      index: number;
      name: string;
      kind: string;
      profile: components["schemas"]["Profile"];
      /** Format: uint8 */
      bases: number;
      /** @description Front left, front right, rear right, rear left. */
      corners: [
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"]
      ];
      centre: components["schemas"]["TablePoint"];
      facing: components["schemas"]["Facing"];
    };
    SceneResult: {
      /** @description Missing for a draw. */
      winner: string | null;
      by: components["schemas"]["BattleDecider"];
      text: string;
    };
    SceneSide: {
      id: string;
      name: string;
      /**
       * Format: uint16
       * @description The bases that it started with, those in reserve too.
       */
      bases: number;
      /** Format: uint16 */
      lost: number;
      /**
       * Format: uint16
       * @description The army breaks when `lost` reaches this.
       */
      breaks_at: number;
      zone: components["schemas"]["TablePolygon"] | null;
      standing: components["schemas"]["BattleStanding"];
      /** @description What it must do to win, in a sentence. */
      aim: string;
      /** @description How far it has come with that, if the aim is its own. */
      progress: components["schemas"]["SceneProgress"] | null;
    };
    SceneSplit: {
      order: string;
      structured: components["schemas"]["BattleOrder"];
      split: components["schemas"]["Split"];
      /**
       * Format: double
       * @description Mean wounds, with the best re-rolls.
       */
      dealt: number;
      /** Format: double */
      taken: number;
      best: boolean;
    };
    /** @description Each is set by `standing NAME WORD`, and leave by `standing leave HOUSE yes` or `no`. */
    SceneStanding: {
      /** @description The houses that may use this one's crossings. */
      leave: string[];
      withdrawal: components["schemas"]["WithdrawalPolicy"];
      battles: components["schemas"]["BattlesPolicy"];
      rerolls: components["schemas"]["RerollsPolicy"];
      ransom: components["schemas"]["RansomPolicy"];
      offers: components["schemas"]["OffersPolicy"];
      /** @description In the full game only, as are the next two. */
      interception: components["schemas"]["ArmyPolicy"];
      help: components["schemas"]["ArmyPolicy"];
      shelter: components["schemas"]["ArmyPolicy"];
    };
    SceneStrength: {
      kind: components["schemas"]["HouseStrength"];
      name: string;
      does: string;
    };
    SceneStrengthLine: {
      /** @description "Norman Knights: cavalry charge". */
      label: string;
      /** @description The name of the unit that earns it. Missing for the side as a whole. */
      unit: string | null;
      /** @description The factor alone, in words. */
      reason: string;
      /** Format: uint8 */
      value: number;
    };
    SceneStrike: {
      unit: string;
      target: string;
      strike: components["schemas"]["Strike"];
      /** @description The scores thrown so far, after any re-roll. */
      attack: number[];
      armour: number[];
      /** @description Empty until the strike is done. */
      pairing: components["schemas"]["PairedScore"][];
      /** Format: uint8 */
      wounds: number | null;
    };
    SceneTask: {
      kind: components["schemas"]["TaskKind"];
      /** Format: uint32 */
      needs: number;
      /** @description "have 5,000 men in the field at once" */
      text: string;
      /**
       * Format: uint8
       * @description C40: the months for which the number must be kept.
       */
      months: number | null;
      /** @description C40: what counts, in a sentence or two. */
      counts: string | null;
    };
    SceneThrone: {
      house: string;
      person: string;
      crowned: boolean;
    };
    SceneTruce: {
      between: [
        string,
        string
      ];
      /**
       * Format: uint8
       * @description To the end of this year.
       */
      until: number;
      /** @description "to the end of March 1250/51" */
      term: string;
    };
    SceneUnit: {
      id: string;
      side: string;
      /** Format: uint8 */
      bases: number;
      /**
       * Format: uint8
       * @description The spare wound: 0 or 1.
       */
      wounds: number;
      engaged: boolean;
      fleeing: boolean;
      /** @description Front left, front right, rear right, rear left. */
      corners: [
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"]
      ];
      /**
       * Format: uint8
       * @description The number by which events name it.
       */
      index: number;
      name: string;
      kind: string;
      /** Format: uint32 */
      points: number;
      profile: components["schemas"]["Profile"];
      /** Format: uint8 */
      starting_bases: number;
      /**
       * Format: uint8
       * @description In bases.
       */
      width: number;
      /** Format: uint8 */
      ranks: number;
      centre: components["schemas"]["TablePoint"];
      facing: components["schemas"]["Facing"];
      /** @description The centre of each base. A base is 40 mm by 20 mm and faces as the unit does. */
      base_centres: components["schemas"]["TablePoint"][];
      full_move: components["schemas"]["Inches"];
      range: components["schemas"]["Inches"] | null;
      /** @description It has yet to roll in this phase. */
      must_roll: boolean;
      /** @description It has rolled in this turn. */
      activated: boolean;
      /** @description It has charged in this turn. */
      charged: boolean;
      shieldwall: boolean;
      supporting: boolean;
      /** @description The way that it is fleeing. */
      heading: components["schemas"]["Facing"] | null;
      /** @description The id of the leader with it. */
      leader: string | null;
      contacts: components["schemas"]["SceneContact"][];
      /** @description The kinds of ground under its centre. */
      ground: components["schemas"]["BattleGroundKind"][];
      /** @description B31: it is small, in the full game. */
      small?: boolean;
      /** @description B32: a friend stands near enough to steady it, in the full game. */
      backed?: boolean;
      /** @description B34: the corners of the ground that its front pins, in the full game. */
      pins?: [
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"],
        components["schemas"]["TablePoint"]
      ] | null;
      dangers?: components["schemas"]["UnitDangers"];
    };
    /** @description What came of one attack die. */
    ScoreResult: "stopped" | "discarded" | "outright" | "through";
    /** @enum {string} */
    Season: "campaigning" | "extended" | "winter";
    Seat: {
      /** @description The side's id. */
      side: string;
      /** @description The side's name. */
      name: string;
      /** @description `human` or a bot. */
      seat: string;
      /** @description What this side's player mixed into the seed. */
      randomness: string | null;
    };
    SeatChange: {
      /** @description `human` or a bot. */
      seat: string;
      /**
       * @description Whether the person plays at the host's screen. If not, the reply has a token for a link.
       * @default false
       */
      here?: boolean;
    };
    SeatRate: {
      bot: string;
      /** Format: uint64 */
      wins: number;
      win_rate: components["schemas"]["Rate"];
    };
    SeatedPlayer: {
      side: string;
      /** @description What the player calls himself. */
      name: string | null;
      /** @description Whether the seat is played by its own link, away from the host's screen. */
      invited: boolean;
      /** @description Whether anyone has used that link. */
      joined: boolean;
      /** @description Whether the player is following the game live. */
      present: boolean;
      resigned: boolean;
    };
    ServerInfo: {
      version: string;
      /** @description Whether this client must give the operator's key to create or list games. */
      needs_key: boolean;
      /** @description Whether the request bore that key. */
      has_key: boolean;
      /** @description Whether other machines can reach the server, so that a link is of use to a friend. */
      public: boolean;
      /** @description The address for links, where the operator has set one. */
      public_url: string | null;
      /** @description Where other devices on the server's network find it. Only a client on the server's own machine is told. */
      network_url: string | null;
      limits: components["schemas"]["ServerLimits"];
    };
    /** @description The limits that an operator may change. */
    ServerLimits: {
      /**
       * Format: uint32
       * @description Games kept, finished ones included.
       */
      games: number;
      /**
       * Format: uint32
       * @description Requests a second from one address, which may save up ten seconds' worth. Loopback has 100 times as many.
       */
      rate: number;
      /**
       * Format: uint16
       * @description Searching bots and hints that think at once. They take turns.
       */
      thinkers: number;
      /**
       * Format: uint32
       * @description The size of the database, in MiB.
       */
      storage_mib: number;
      /**
       * Format: uint32
       * @description Roughly the memory that open games may take, in MiB. Past it, those idle longest are closed.
       */
      cache_mib: number;
    };
    /** @description C28 */
    ServiceRules: {
      "most-rate": components["schemas"]["Marks"];
      "leaves-by": components["schemas"]["Month"];
      "hire-percent": [
        number,
        number,
        number,
        number,
        number,
        number
      ];
      "loss-percent": [
        number,
        number,
        number,
        number,
        number,
        number
      ];
    };
    /** @enum {string} */
    Sex: "prince" | "princess";
    SheetLeader: {
      /** @description The name of his type. */
      unit: string;
      name: string | null;
      rank: components["schemas"]["Rank"];
      /** Format: uint32 */
      points: number;
    };
    SheetUnit: {
      /** @description The name of its type. */
      unit: string;
      /** @description The player's own name for it. */
      name: string | null;
      /** Format: uint8 */
      bases: number;
      /** Format: uint32 */
      points: number;
      profile: components["schemas"]["Profile"];
    };
    /** @description B32: what a test of nerve must come to for each cause, and what adds to it. */
    ShockRules: {
      /** Format: uint8 */
      "general-lost": number;
      /** Format: uint8 */
      flank: number;
      /** Format: uint8 */
      "few-left": number;
      /** Format: uint8 */
      "friend-broke": number;
      /**
       * Format: uint8
       * @description A unit thinks nothing of an enemy on its flank or rear whom it outnumbers so many times.
       */
      outnumbers: number;
      /**
       * Format: uint8
       * @description Added for a steady friend within `friend-range`.
       */
      backed: number;
      /**
       * Format: uint8
       * @description Added for a leader with the unit.
       */
      leader: number;
      /** @description A friend this near backs a unit, and shakes it by breaking. */
      "friend-range": components["schemas"]["Inches"];
      /** @description The loss of a General shakes those this near him. */
      "general-range": components["schemas"]["Inches"];
    };
    /** @description A strike that gets no reply and has no re-rolls. */
    ShotOdds: {
      strike: components["schemas"]["Strike"];
      wounds: components["schemas"]["OddsSpread"];
      /** @description By the target. */
      bases_lost: components["schemas"]["OddsSpread"];
    };
    ShotUnit: {
      name: string;
      profile: components["schemas"]["Profile"];
      /** Format: uint8 */
      bases: number;
      /**
       * Format: uint8
       * @description Its spare wound: 0 or 1.
       * @default 0
       */
      wounds?: number;
    };
    ShownOrder: {
      order: string;
      /** @description In a sentence. */
      text: string;
      structured: components["schemas"]["AnyOrder"];
      /** @description On a campaign's map: the army that is given it, and the area and the fortress that it is aimed at. */
      army: string | null;
      area: string | null;
      fortress: string | null;
    };
    /**
     * Format: uint8
     * @description An army in a battle or a house in a campaign, by its place in the scenario.
     */
    Side: number;
    SideSummary: {
      id: string;
      name: string;
      /** @description The id of its army list, in a battle. */
      army: string | null;
      /** @description What it must do to win, or where it starts. */
      about: string;
      /**
       * Format: uint32
       * @description What its force costs, leaders and all, if that is a roster or was picked from a list.
       */
      points?: number | null;
    };
    /** @description For a fortress with no works. */
    SiegeNeed: {
      kind: components["schemas"]["FortressKind"];
      /** Format: uint32 */
      strength: number;
    };
    /** @description C21 */
    SiegeRules: {
      strength: components["schemas"]["CampaignTroops"];
      /** Format: uint32 */
      "sickness-percent": number;
      /** Format: uint32 */
      specialists: number;
    };
    /** @description What a batch found. `sim --json` prints it as it stands. */
    SimReport: {
      /**
       * Format: uint64
       * @description Games played, failed ones included.
       */
      games: number;
      /** @description By side. */
      wins: {
        [key: string]: number;
      };
      /** Format: uint64 */
      draws: number;
      /**
       * Format: uint64
       * @description Orders that a seat chose.
       */
      decisions: number;
      /** Format: double */
      seconds: number;
      scenario: string;
      /** Format: uint64 */
      seed: number;
      swapped: boolean;
      /** @description Whether it was stopped before all its games were played. */
      interrupted: boolean;
      /** Format: uint64 */
      failed: number;
      /** @description The first of the failed games. */
      failures: components["schemas"]["Failure"][];
      /** @description By side, as shares of the finished games. */
      win_rates: {
        [key: string]: components["schemas"]["Rate"];
      };
      draw_rate: components["schemas"]["Rate"];
      /** @description In the order given. */
      seats: components["schemas"]["SeatRate"][];
      /** @description Games by what ended them. */
      endings: {
        [key: string]: number;
      };
      /** @description What the figure `length` counts. */
      length_unit: string;
      figures: {
        [key: string]: components["schemas"]["FigureReport"];
      };
      /** @description Under the harness, the kinds of order that nobody gave, and that so went unchecked. */
      never_played?: string[] | null;
    };
    /** @description B31 */
    SizeRules: {
      /**
       * Format: uint8
       * @description A unit of so many bases or fewer is small.
       */
      small: number;
      /**
       * Format: uint8
       * @description Each base beyond so many adds 1 to a unit's fight strength.
       */
      large: number;
    };
    /** @description B22: the stronger side's two pools of re-rolls. */
    Split: {
      /** Format: uint8 */
      attack: number;
      /** Format: uint8 */
      armour: number;
    };
    /** @description What one split would give the stronger side, in mean wounds. */
    SplitOdds: {
      split: components["schemas"]["Split"];
      /** Format: double */
      dealt: number;
      /** Format: double */
      taken: number;
    };
    /** @description Two limits, and what a force that the game picks aims for between them. */
    Spread: {
      /**
       * Format: uint8
       * @description The lower limit.
       */
      least: number;
      /**
       * Format: uint8
       * @description What the game aims for when it picks a force.
       */
      usual: number;
      /**
       * Format: uint8
       * @description The upper limit.
       */
      most: number;
    };
    /** @description C22 */
    StormRules: {
      /** Format: uint8 */
      garrisons: number;
      /** Format: uint8 */
      needs: number;
      /** Format: uint8 */
      "most-bonus": number;
      /** Format: uint8 */
      "always-fails": number;
      /** Format: uint32 */
      "loss-percent-won": number;
      /** Format: uint32 */
      "loss-percent-failed": number;
    };
    /**
     * @description One row of the table in B21.
     * @enum {string}
     */
    StrengthFactor: "skilled" | "trained" | "poor" | "noble" | "general" | "cavalry-charge" | "foot-charge" | "higher-ground" | "flank" | "rear" | "more-bases" | "support" | "weight" | "braced-pikes";
    /** @description B21: the factors that are our own. The published ones cannot be changed. */
    StrengthRules: {
      /** Format: uint8 */
      trained: number;
      /** Format: uint8 */
      "foot-charge": number;
      /** Format: uint8 */
      flank: number;
      /** Format: uint8 */
      rear: number;
      /**
       * Format: uint8
       * @description For each unit that gives Support (B12).
       */
      support: number;
    };
    /** @description So many attack dice against one armour die. */
    Strike: {
      /** Format: uint8 */
      dice: number;
      attack: components["schemas"]["Die"];
      armour: components["schemas"]["Die"];
    };
    /** @enum {string} */
    StrikeDice: "attack" | "armour";
    StrikeForecast: {
      strike: components["schemas"]["Strike"];
      /** @description The chance of 0, 1, 2 ... wounds. */
      wounds: number[];
      /** Format: double */
      mean: number;
    };
    StrikeOdds: {
      wounds: components["schemas"]["OddsSpread"];
    };
    /** @description What a player needs in order to choose a scenario. */
    Summary: {
      name: string;
      /** @description One or two sentences. */
      about: string;
      /** @description How long it lasts: "10 rounds", "6 years". */
      length: string;
      sides: components["schemas"]["SideSummary"][];
      options: components["schemas"]["OptionSummary"][];
      /**
       * Format: uint32
       * @description The usual size of a force, if players may choose armies, points and rosters.
       */
      points: number | null;
    };
    /**
     * @description C35, C37, C38, C45: why a fortress opens its gates.
     * @enum {string}
     */
    Surrender: "terms" | "failed-sally" | "beaten-relief" | "captive" | "treachery";
    /**
     * @description One edge of the table. The bottom is y = 0 and the left is x = 0.
     * @enum {string}
     */
    TableEdge: "top" | "right" | "bottom" | "left";
    /** @description Where a unit stands: its centre, and the way it faces. */
    TablePlace: {
      at: components["schemas"]["TablePoint"];
      facing: components["schemas"]["Facing"];
    };
    /** @description A spot on the table, as `[x, y]` in inches: x runs to the right and y up the table, from the bottom left corner. */
    TablePoint: [
      components["schemas"]["Inches"],
      components["schemas"]["Inches"]
    ];
    /** @description An outline: its corners in order, either way round. It need not be convex. */
    TablePolygon: components["schemas"]["TablePoint"][];
    /** @description The bases of one unit that wounds removed. */
    TabletopLoss: {
      unit: components["schemas"]["UnitId"];
      /** Format: uint8 */
      bases: number;
    };
    /** @description How a battle went on the tabletop. Units and leaders are those of the field that was laid out. */
    TabletopResult: {
      /** @description A house, or `None` for a draw or a win for neutrals. */
      winner: components["schemas"]["Side"] | null;
      losses: components["schemas"]["TabletopLoss"][];
      /** @description The units whose remaining bases left the table. */
      fled: components["schemas"]["UnitId"][];
      dead: components["schemas"]["BattleLeaderId"][];
      captured: components["schemas"]["BattleLeaderId"][];
    };
    Talk: {
      remarks: components["schemas"]["Remark"][];
    };
    TaskKind: "crown" | "wealth" | "army" | "allies" | "fortresses";
    /** @description C40 */
    TaskRules: {
      /** Format: uint8 */
      months: number;
      /** Format: uint16 */
      "early-percent"?: number;
      /** Format: uint8 */
      weddings: number;
      "crowning-from": components["schemas"]["Month"];
    };
    /** @enum {string} */
    TermKind: "fief" | "captive" | "leave" | "vote" | "help" | "truce" | "match";
    /** @enum {string} */
    TermSide: "given" | "asked" | "both";
    /**
     * @description What dice are thrown for.
     * @enum {string}
     */
    ThrowPurpose: "attack" | "armour" | "reroll" | "fate" | "morale" | "flight" | "restraint" | "chase" | "rally" | "discipline" | "nerve";
    /**
     * @description What a token stands for.
     * @enum {string}
     */
    TokenRole: "host" | "seat" | "onlooker";
    TurnClock: {
      /**
       * Format: uint32
       * @description The time for a turn, from 1 second to 90 days. Null for no limit.
       */
      turn_seconds?: number | null;
    };
    UmpireAnswer: {
      /** @constant */
      type: "roll";
      scores: number[];
    } | {
      /** @constant */
      type: "split";
      /** Format: uint8 */
      attack: number;
      /** Format: uint8 */
      armour: number;
    } | {
      /** @constant */
      type: "reroll";
      scores: number[];
    } | {
      /** @constant */
      type: "chase";
    } | {
      /** @constant */
      type: "hold";
    } | {
      /** @constant */
      type: "stay";
    } | {
      /** @constant */
      type: "inspire";
      /**
       * Format: uint8
       * @default null
       */
      leader?: number | null;
    } | {
      /** @constant */
      type: "flight";
      end: components["schemas"]["FlightEnd"];
    } | {
      /** @constant */
      type: "catch";
      /**
       * Format: uint8
       * @default null
       */
      target?: number | null;
    } | {
      /** @constant */
      type: "near";
      units: number[];
    } | {
      /** @constant */
      type: "backed";
      backed: boolean;
    };
    /** @description B30: how near an army is to breaking. */
    UmpireArmy: {
      /** Format: uint16 */
      starting_bases: number;
      /**
       * Format: uint16
       * @description Those that are destroyed or have left the table, unless by escaping.
       */
      bases_lost: number;
      /**
       * Format: uint16
       * @description The loss in bases at which it breaks.
       */
      breaks_at: number;
    };
    UmpireAwaiting: {
      /**
       * Format: uint8
       * @description The side that rolls or decides.
       */
      side: number;
      /** @description What is asked, in a sentence. */
      prompt: string;
      question: components["schemas"]["UmpireQuestion"];
    };
    UmpireExchange: {
      /** @constant */
      type: "shot";
      /** Format: uint8 */
      side: number;
      /** Format: uint8 */
      unit: number;
      /** Format: uint8 */
      target: number;
      /**
       * @description The target is in a wood.
       * @default false
       */
      wood?: boolean;
      /**
       * @description The shot falls on its flank or rear, where a shieldwall is no help.
       * @default false
       */
      outflanked?: boolean;
    } | {
      /** @constant */
      type: "fight";
      /** Format: uint8 */
      active: number;
      sides: [
        components["schemas"]["UmpireFighters"],
        components["schemas"]["UmpireFighters"]
      ];
    } | {
      /** @constant */
      type: "pursuit";
      /** Format: uint8 */
      side: number;
      /** Format: uint8 */
      unit: number;
      /** Format: uint8 */
      target: number;
      /**
       * Format: uint8
       * @description The bases that strike. Without it, its front rank.
       * @default null
       */
      bases?: number | null;
      /**
       * @description It has charged in this turn: at them, or into the fight from which they fled.
       * @default false
       */
      charged?: boolean;
      /**
       * @description That charge went into or through wood, marsh or ford.
       * @default false
       */
      rough?: boolean;
    } | {
      /** @constant */
      type: "rally";
      /** Format: uint8 */
      side: number;
      /** Format: uint8 */
      unit: number;
      /**
       * @description A leader is within Inspire range. One who is with the unit always is.
       * @default false
       */
      leader_near?: boolean;
    } | {
      /** @constant */
      type: "leave";
      /** Format: uint8 */
      side: number;
      /** Format: uint8 */
      unit: number;
      how: components["schemas"]["UnitExit"];
    } | {
      /** @constant */
      type: "leader-lost";
      /** Format: uint8 */
      side: number;
      /** Format: uint8 */
      leader: number;
      how: components["schemas"]["BattleLeaderExit"];
    } | {
      /** @constant */
      type: "tally";
    };
    UmpireFighter: {
      /** Format: uint8 */
      unit: number;
      /**
       * @description Its leader, and a shieldwall that it has not left to charge, are taken from the sheet.
       * @default {
       *       "charged": false,
       *       "rough": false,
       *       "higher_ground": false,
       *       "on_flank": false,
       *       "on_rear": false,
       *       "shieldwall": false,
       *       "width": null,
       *       "targets": []
       *     }
       */
      facts?: components["schemas"]["MeleeFacts"];
    };
    /** @description One side's part in a fight. */
    UmpireFighters: {
      units: components["schemas"]["UmpireFighter"][];
      /**
       * Format: uint8
       * @description How many friendly units give it Support (B12).
       * @default 0
       */
      supports?: number;
    };
    UmpireLeader: {
      /** @description With its own article, if it needs one: "the Noble", "Odo". */
      name: string;
      rank: components["schemas"]["Rank"];
      /**
       * Format: uint8
       * @description The unit that he is with, by its place in his side's list.
       * @default null
       */
      unit: number | null;
      /**
       * @description How he left the table, if he has.
       * @default null
       */
      lost: components["schemas"]["BattleLeaderExit"] | null;
    };
    UmpireLine: {
      text: string;
      rule: string;
    };
    /** @description Each is answered by the answer of the same type; `chase` also by `hold` or `stay`. */
    UmpireQuestion: {
      /** @constant */
      type: "roll";
      die: components["schemas"]["Die"];
      /** Format: uint8 */
      count: number;
      purpose: components["schemas"]["ThrowPurpose"];
    } | {
      /** @constant */
      type: "split";
      /** Format: uint8 */
      count: number;
      best: components["schemas"]["Split"];
      splits: components["schemas"]["SplitOdds"][];
    } | {
      /** @constant */
      type: "reroll";
      dice: components["schemas"]["StrikeDice"];
      die: components["schemas"]["Die"];
      scores: number[];
      /** Format: uint8 */
      count: number;
      best: number[];
    } | {
      /** @constant */
      type: "chase";
      /** Format: uint8 */
      unit: number;
    } | {
      /** @constant */
      type: "inspire";
      /** Format: uint8 */
      unit: number;
      leaders: number[];
    } | {
      /** @constant */
      type: "flight";
      /** Format: uint8 */
      unit: number;
      distance: components["schemas"]["Inches"];
    } | {
      /** @constant */
      type: "catch";
      /** Format: uint8 */
      unit: number;
      reach: components["schemas"]["Inches"];
      targets: number[];
    } | {
      /** @constant */
      type: "near";
      units: number[];
      range: components["schemas"]["Inches"];
      /**
       * Format: uint8
       * @description The friend, or else the General.
       */
      friend: number | null;
      /** Format: uint8 */
      leader: number | null;
    } | {
      /** @constant */
      type: "backed";
      /** Format: uint8 */
      unit: number;
      friends: number[];
      range: components["schemas"]["Inches"];
    };
    UmpireReply: {
      /** @description Missing once the exchange is over. */
      awaiting: components["schemas"]["UmpireAwaiting"] | null;
      /** @description The odds of a fight before any die is rolled, with both strengths line by line. */
      fight: components["schemas"]["FightOdds"] | null;
      /** @description The odds of a shot or a pursuit. */
      shot: components["schemas"]["ShotOdds"] | null;
      /** @description The strikes that have begun, in order. */
      strikes: components["schemas"]["UmpireStrike"][];
      log: components["schemas"]["UmpireLine"][];
      /** @description As the exchange has left it so far. Keep it only when nothing more is awaited. */
      sheet: components["schemas"]["UmpireSheet"];
      /** @description B30: whether each army has broken. */
      broken: [
        boolean,
        boolean
      ];
      armies: [
        components["schemas"]["UmpireArmy"],
        components["schemas"]["UmpireArmy"]
      ];
    };
    UmpireRequest: {
      /** @description As it stood before the exchange. */
      sheet: components["schemas"]["UmpireSheet"];
      exchange: components["schemas"]["UmpireExchange"];
      /**
       * @description Every answer so far, in order.
       * @default []
       */
      answers?: components["schemas"]["UmpireAnswer"][];
      /**
       * @description Carry the exchange through as a game would, by also asking `inspire`, `flight` and `catch`. Without it nobody
       *     inspires, a flight ends on the table, and a chase that catches is a `pursuit` of its own.
       * @default false
       */
      follow_through?: boolean;
      /**
       * @description Leave out `fight` and `shot`, which are the same in every reply of one exchange, and slow for a large fight.
       * @default false
       */
      skip_odds?: boolean;
    };
    UmpireSheet: {
      sides: [
        components["schemas"]["UmpireSide"],
        components["schemas"]["UmpireSide"]
      ];
      /** @default false */
      morale_zero_holds: boolean;
      /** @description The full game. */
      full?: boolean;
      /** @description The numbers of the O rules, in place of the built-in ones. */
      rules?: components["schemas"]["BattleRules"] | null;
    };
    UmpireSide: {
      /** @description A plural that reads after "the": "Normans". */
      name: string;
      units: components["schemas"]["UmpireUnit"][];
      /** @default [] */
      leaders: components["schemas"]["UmpireLeader"][];
    };
    /** @description One strike, as far as it has got. */
    UmpireStrike: {
      /** Format: uint8 */
      side: number;
      /**
       * Format: uint8
       * @description The striker's place in its side's list on the sheet, and the target's in the other's.
       */
      unit: number;
      /** Format: uint8 */
      target: number;
      strike: components["schemas"]["Strike"];
      attack: number[];
      saves: number[];
      /** @description Empty until the strike is done. */
      pairing: components["schemas"]["PairedScore"][];
      /** Format: uint8 */
      wounds: number | null;
    };
    UmpireUnit: {
      /** @description A plural that reads after "the": "Norman Knights". */
      name: string;
      profile: components["schemas"]["Profile"];
      /** Format: uint8 */
      starting_bases: number;
      /**
       * Format: uint8
       * @description 0 once it is destroyed or has left the table.
       */
      bases: number;
      /**
       * Format: uint8
       * @description Its spare wound: 0 or 1.
       * @default 0
       */
      wounds: number;
      /** @default false */
      fleeing: boolean;
      /** @default false */
      shieldwall: boolean;
      /**
       * Format: uint8
       * @description B2: the bases in its front rank, while it has so many. Without it: one rank of up to five, or else two.
       */
      width?: number | null;
      /**
       * Format: uint8
       * @description B29: the bases with which it left by the edge of escape. They are not lost.
       */
      escaped?: number | null;
      /**
       * Format: uint8
       * @description B36: the round in which it is due, while it is in reserve. It takes part in nothing until this is taken off.
       */
      reserve?: number | null;
    };
    UnitDangers: {
      /** @description Each enemy that could charge its flank or rear and shock it, as the table stands. */
      threats?: components["schemas"]["FlankThreat"][];
      pinned?: components["schemas"]["UnitPin"] | null;
    };
    /** @description How a unit came to be off the table. */
    UnitExit: "destroyed" | "fled-table" | "trapped" | "escaped";
    /**
     * @description One of a unit's four edges. Left and right are its own.
     * @enum {string}
     */
    UnitFace: "front" | "right" | "rear" | "left";
    /**
     * Format: uint8
     * @description A unit's place in the set-up's list.
     */
    UnitId: number;
    UnitPin: {
      /** @description The enemies before whose fronts it stands. */
      enemies: string[];
      text: string;
    };
    UnitType: {
      name: string;
      about: string;
      profile: components["schemas"]["Profile"];
      /**
       * Format: uint32
       * @description The cost of one base.
       */
      points: number;
      /** @description The bases in one unit. */
      bases: components["schemas"]["Spread"];
      /** @description What all units of this type cost, in percent of the force's points. */
      share: components["schemas"]["Spread"];
    };
    /** @description C13, C19, C20 */
    WarRules: {
      /** Format: uint32 */
      "success-percent": number;
      /** Format: uint32 */
      "knights-a-base": number;
      /** Format: uint32 */
      "mercenaries-a-base": number;
      /** Format: uint32 */
      "recover-percent": number;
      /** Format: uint8 */
      "withdraws-on": number;
      /** Format: uint8 */
      "escort-withdraws-on": number;
      /** Format: uint32 */
      "heavy-defeat-percent": number;
      heartening: components["schemas"]["Marks"];
    };
    /** @enum {string} */
    WhereaboutsKind: "home" | "army" | "captive" | "dead";
    /**
     * @description C19: whether an army that is attacked tries to withdraw.
     * @enum {string}
     */
    WithdrawalPolicy: "ask" | "always" | "never" | "outnumbered";
    /** @description C39 */
    WorkRules: {
      "price-a-wall": components["schemas"]["Marks"];
      /** Format: uint32 */
      garrison: number;
      /** Format: uint8 */
      most: number;
    };
  };
  responses: {
    /** @description 400 malformed, 401 no such token or key, 403 the wrong seat or site, 404 no such thing, 409 a stale step, 413 too large, 422 refused, 429 past a limit, 507 the disk is full. Nothing has changed. */
    Error: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
  };
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type ActionAllowance = components['schemas']['ActionAllowance'];
export type ActionChoice = components['schemas']['ActionChoice'];
export type AdvanceChoice = components['schemas']['AdvanceChoice'];
export type AimedStrike = components['schemas']['AimedStrike'];
export type Alliance = components['schemas']['Alliance'];
export type AllyTie = components['schemas']['AllyTie'];
export type AnyAnswer = components['schemas']['AnyAnswer'];
export type AnyOrder = components['schemas']['AnyOrder'];
export type AnyQuery = components['schemas']['AnyQuery'];
export type AnyScene = components['schemas']['AnyScene'];
export type AreaId = components['schemas']['AreaId'];
export type Arm = components['schemas']['Arm'];
export type ArmyCall = components['schemas']['ArmyCall'];
export type ArmyList = components['schemas']['ArmyList'];
export type ArmyPolicy = components['schemas']['ArmyPolicy'];
export type AtlasArea = components['schemas']['AtlasArea'];
export type AtlasBorder = components['schemas']['AtlasBorder'];
export type AtlasBorderKind = components['schemas']['AtlasBorderKind'];
export type AtlasCrossing = components['schemas']['AtlasCrossing'];
export type AtlasExit = components['schemas']['AtlasExit'];
export type AtlasFortress = components['schemas']['AtlasFortress'];
export type AtlasSeaRoute = components['schemas']['AtlasSeaRoute'];
export type Awaited = components['schemas']['Awaited'];
export type AwaitedKind = components['schemas']['AwaitedKind'];
export type AwaitedPurpose = components['schemas']['AwaitedPurpose'];
export type Bargain = components['schemas']['Bargain'];
export type BargainDeal = components['schemas']['BargainDeal'];
export type BargainDraft = components['schemas']['BargainDraft'];
export type BargainRules = components['schemas']['BargainRules'];
export type BargainShare = components['schemas']['BargainShare'];
export type BargainWedding = components['schemas']['BargainWedding'];
export type BattleAction = components['schemas']['BattleAction'];
export type BattleAimKind = components['schemas']['BattleAimKind'];
export type BattleAnswer = components['schemas']['BattleAnswer'];
export type BattleBar = components['schemas']['BattleBar'];
export type BattleContact = components['schemas']['BattleContact'];
export type BattleDecider = components['schemas']['BattleDecider'];
export type BattleEvent = components['schemas']['BattleEvent'];
export type BattleGroundKind = components['schemas']['BattleGroundKind'];
export type BattleLeaderExit = components['schemas']['BattleLeaderExit'];
export type BattleLeaderId = components['schemas']['BattleLeaderId'];
export type BattleMethod = components['schemas']['BattleMethod'];
export type BattleMoveKind = components['schemas']['BattleMoveKind'];
export type BattleObstacle = components['schemas']['BattleObstacle'];
export type BattleOrder = components['schemas']['BattleOrder'];
export type BattlePhase = components['schemas']['BattlePhase'];
export type BattleQuery = components['schemas']['BattleQuery'];
export type BattleRules = components['schemas']['BattleRules'];
export type BattleScene = components['schemas']['BattleScene'];
export type BattleStanding = components['schemas']['BattleStanding'];
export type BattleTable = components['schemas']['BattleTable'];
export type BattleToll = components['schemas']['BattleToll'];
export type BattleVerdict = components['schemas']['BattleVerdict'];
export type BattlesPolicy = components['schemas']['BattlesPolicy'];
export type Bond = components['schemas']['Bond'];
export type BotName = components['schemas']['BotName'];
export type BotsByGame = components['schemas']['BotsByGame'];
export type BriefSeat = components['schemas']['BriefSeat'];
export type BrokenLimit = components['schemas']['BrokenLimit'];
export type CampaignAnswer = components['schemas']['CampaignAnswer'];
export type CampaignArmyId = components['schemas']['CampaignArmyId'];
export type CampaignAtlas = components['schemas']['CampaignAtlas'];
export type CampaignChance = components['schemas']['CampaignChance'];
export type CampaignChoice = components['schemas']['CampaignChoice'];
export type CampaignDate = components['schemas']['CampaignDate'];
export type CampaignDue = components['schemas']['CampaignDue'];
export type CampaignEndedBy = components['schemas']['CampaignEndedBy'];
export type CampaignEnding = components['schemas']['CampaignEnding'];
export type CampaignEvent = components['schemas']['CampaignEvent'];
export type CampaignNeutrals = components['schemas']['CampaignNeutrals'];
export type CampaignObjective = components['schemas']['CampaignObjective'];
export type CampaignOffer = components['schemas']['CampaignOffer'];
export type CampaignOrder = components['schemas']['CampaignOrder'];
export type CampaignPlan = components['schemas']['CampaignPlan'];
export type CampaignPromise = components['schemas']['CampaignPromise'];
export type CampaignQuery = components['schemas']['CampaignQuery'];
export type CampaignRules = components['schemas']['CampaignRules'];
export type CampaignScene = components['schemas']['CampaignScene'];
export type CampaignStandingOrder = components['schemas']['CampaignStandingOrder'];
export type CampaignTask = components['schemas']['CampaignTask'];
export type CampaignTerms = components['schemas']['CampaignTerms'];
export type CampaignThrow = components['schemas']['CampaignThrow'];
export type CampaignTrial = components['schemas']['CampaignTrial'];
export type CampaignTroops = components['schemas']['CampaignTroops'];
export type CampaignWarning = components['schemas']['CampaignWarning'];
export type CampaignWarningKind = components['schemas']['CampaignWarningKind'];
export type CardEffect = components['schemas']['CardEffect'];
export type CardId = components['schemas']['CardId'];
export type CardRules = components['schemas']['CardRules'];
export type CardTarget = components['schemas']['CardTarget'];
export type Catalogue = components['schemas']['Catalogue'];
export type ChangedRules = components['schemas']['ChangedRules'];
export type ChangedSeat = components['schemas']['ChangedSeat'];
export type ChargeOdds = components['schemas']['ChargeOdds'];
export type CheckedContent = components['schemas']['CheckedContent'];
export type CheckedRoster = components['schemas']['CheckedRoster'];
export type Chronicle = components['schemas']['Chronicle'];
export type ChronicleHouse = components['schemas']['ChronicleHouse'];
export type ChronicleYear = components['schemas']['ChronicleYear'];
export type ChurchRules = components['schemas']['ChurchRules'];
export type ChurchStage = components['schemas']['ChurchStage'];
export type CombatKind = components['schemas']['CombatKind'];
export type ConquestRules = components['schemas']['ConquestRules'];
export type ContentItem = components['schemas']['ContentItem'];
export type ContentList = components['schemas']['ContentList'];
export type CreatedGame = components['schemas']['CreatedGame'];
export type CrossingRules = components['schemas']['CrossingRules'];
export type DecidedBy = components['schemas']['DecidedBy'];
export type DeedKind = components['schemas']['DeedKind'];
export type DefenceRules = components['schemas']['DefenceRules'];
export type Defences = components['schemas']['Defences'];
export type Die = components['schemas']['Die'];
export type DietRules = components['schemas']['DietRules'];
export type Disbanding = components['schemas']['Disbanding'];
export type DisciplineForecast = components['schemas']['DisciplineForecast'];
export type DisciplineTest = components['schemas']['DisciplineTest'];
export type Doc = components['schemas']['Doc'];
export type DocList = components['schemas']['DocList'];
export type DocTitle = components['schemas']['DocTitle'];
export type Done = components['schemas']['Done'];
export type DraftTerm = components['schemas']['DraftTerm'];
export type Dues = components['schemas']['Dues'];
export type ElectionRules = components['schemas']['ElectionRules'];
export type ElectorGift = components['schemas']['ElectorGift'];
export type ElectorId = components['schemas']['ElectorId'];
export type Ending = components['schemas']['Ending'];
export type ErrorReason = components['schemas']['ErrorReason'];
export type ErrorReply = components['schemas']['ErrorReply'];
export type ExitId = components['schemas']['ExitId'];
export type Facing = components['schemas']['Facing'];
export type Failure = components['schemas']['Failure'];
export type FamilyRules = components['schemas']['FamilyRules'];
export type Feeling = components['schemas']['Feeling'];
export type FeudRules = components['schemas']['FeudRules'];
export type FightForecast = components['schemas']['FightForecast'];
export type FightLine = components['schemas']['FightLine'];
export type FightOdds = components['schemas']['FightOdds'];
export type FightSideOdds = components['schemas']['FightSideOdds'];
export type FightUnitOdds = components['schemas']['FightUnitOdds'];
export type FigureReport = components['schemas']['FigureReport'];
export type FileFault = components['schemas']['FileFault'];
export type FinishOdds = components['schemas']['FinishOdds'];
export type FlankThreat = components['schemas']['FlankThreat'];
export type FlightEnd = components['schemas']['FlightEnd'];
export type ForcePoints = components['schemas']['ForcePoints'];
export type Formation = components['schemas']['Formation'];
export type FortressId = components['schemas']['FortressId'];
export type FortressKind = components['schemas']['FortressKind'];
export type FortressRules = components['schemas']['FortressRules'];
export type Fortune = components['schemas']['Fortune'];
export type GameAnswer = components['schemas']['GameAnswer'];
export type GameBrief = components['schemas']['GameBrief'];
export type GameKind = components['schemas']['GameKind'];
export type GameList = components['schemas']['GameList'];
export type GamePace = components['schemas']['GamePace'];
export type GameQuery = components['schemas']['GameQuery'];
export type GameReply = components['schemas']['GameReply'];
export type Grade = components['schemas']['Grade'];
export type Health = components['schemas']['Health'];
export type HelpRules = components['schemas']['HelpRules'];
export type HillRules = components['schemas']['HillRules'];
export type Hint = components['schemas']['Hint'];
export type HouseStrength = components['schemas']['HouseStrength'];
export type Inches = components['schemas']['Inches'];
export type IntrigueId = components['schemas']['IntrigueId'];
export type InvasionBattle = components['schemas']['InvasionBattle'];
export type InvasionEvent = components['schemas']['InvasionEvent'];
export type InvasionHost = components['schemas']['InvasionHost'];
export type InvasionHosts = components['schemas']['InvasionHosts'];
export type InvasionScene = components['schemas']['InvasionScene'];
export type InvasionTree = components['schemas']['InvasionTree'];
export type InvasionUnit = components['schemas']['InvasionUnit'];
export type IssuedToken = components['schemas']['IssuedToken'];
export type Joining = components['schemas']['Joining'];
export type KeptGame = components['schemas']['KeptGame'];
export type KeptGames = components['schemas']['KeptGames'];
export type Kind = components['schemas']['Kind'];
export type Landscape = components['schemas']['Landscape'];
export type LeaderType = components['schemas']['LeaderType'];
export type Ledger = components['schemas']['Ledger'];
export type LedgerReason = components['schemas']['LedgerReason'];
export type LedgerRow = components['schemas']['LedgerRow'];
export type Listing = components['schemas']['Listing'];
export type LogEntry = components['schemas']['LogEntry'];
export type LogPage = components['schemas']['LogPage'];
export type Luck = components['schemas']['Luck'];
export type MapDrawing = components['schemas']['MapDrawing'];
export type MapLabel = components['schemas']['MapLabel'];
export type MapLabelKind = components['schemas']['MapLabelKind'];
export type MapRange = components['schemas']['MapRange'];
export type MapRiver = components['schemas']['MapRiver'];
export type Marks = components['schemas']['Marks'];
export type MeleeFacts = components['schemas']['MeleeFacts'];
export type MeleeLine = components['schemas']['MeleeLine'];
export type MeleeSide = components['schemas']['MeleeSide'];
export type MeleeStrike = components['schemas']['MeleeStrike'];
export type MeleeTarget = components['schemas']['MeleeTarget'];
export type MeleeUnit = components['schemas']['MeleeUnit'];
export type Missile = components['schemas']['Missile'];
export type MissileDice = components['schemas']['MissileDice'];
export type MissileRanges = components['schemas']['MissileRanges'];
export type MoneyRules = components['schemas']['MoneyRules'];
export type Month = components['schemas']['Month'];
export type Motive = components['schemas']['Motive'];
export type MoveAnswer = components['schemas']['MoveAnswer'];
export type MoveChoice = components['schemas']['MoveChoice'];
export type MovePace = components['schemas']['MovePace'];
export type MusterPreview = components['schemas']['MusterPreview'];
export type MusterRules = components['schemas']['MusterRules'];
export type NamedRules = components['schemas']['NamedRules'];
export type Nearness = components['schemas']['Nearness'];
export type NerveCause = components['schemas']['NerveCause'];
export type NerveForecast = components['schemas']['NerveForecast'];
export type NerveOdds = components['schemas']['NerveOdds'];
export type NeutralCause = components['schemas']['NeutralCause'];
export type NeutralRules = components['schemas']['NeutralRules'];
export type NewGame = components['schemas']['NewGame'];
export type NewOrder = components['schemas']['NewOrder'];
export type NewRemark = components['schemas']['NewRemark'];
export type NewSimulation = components['schemas']['NewSimulation'];
export type ObjectiveRules = components['schemas']['ObjectiveRules'];
export type OddsAnswer = components['schemas']['OddsAnswer'];
export type OddsFigure = components['schemas']['OddsFigure'];
export type OddsRequest = components['schemas']['OddsRequest'];
export type OddsSample = components['schemas']['OddsSample'];
export type OddsSpread = components['schemas']['OddsSpread'];
export type OffersPolicy = components['schemas']['OffersPolicy'];
export type OpportunityKind = components['schemas']['OpportunityKind'];
export type OpportunityRules = components['schemas']['OpportunityRules'];
export type OptionSummary = components['schemas']['OptionSummary'];
export type PairedScore = components['schemas']['PairedScore'];
export type PastScene = components['schemas']['PastScene'];
export type PayAnswer = components['schemas']['PayAnswer'];
export type PayMonth = components['schemas']['PayMonth'];
export type PayQuestion = components['schemas']['PayQuestion'];
export type PayYear = components['schemas']['PayYear'];
export type PayYearRequest = components['schemas']['PayYearRequest'];
export type PersonId = components['schemas']['PersonId'];
export type PersonKind = components['schemas']['PersonKind'];
export type PikeRules = components['schemas']['PikeRules'];
export type PinningRules = components['schemas']['PinningRules'];
export type PlanCourse = components['schemas']['PlanCourse'];
export type PlanCrossing = components['schemas']['PlanCrossing'];
export type PlanDeed = components['schemas']['PlanDeed'];
export type PlanLeg = components['schemas']['PlanLeg'];
export type PlanMonth = components['schemas']['PlanMonth'];
export type Pledge = components['schemas']['Pledge'];
export type PlunderRules = components['schemas']['PlunderRules'];
export type PostRank = components['schemas']['PostRank'];
export type PrestigeItem = components['schemas']['PrestigeItem'];
export type PrestigeKind = components['schemas']['PrestigeKind'];
export type PrestigeRules = components['schemas']['PrestigeRules'];
export type PreviewWanted = components['schemas']['PreviewWanted'];
export type PrinceRules = components['schemas']['PrinceRules'];
export type PrinceTrait = components['schemas']['PrinceTrait'];
export type Profile = components['schemas']['Profile'];
export type Rank = components['schemas']['Rank'];
export type RansomPolicy = components['schemas']['RansomPolicy'];
export type Rate = components['schemas']['Rate'];
export type ReachAnswer = components['schemas']['ReachAnswer'];
export type Refusal = components['schemas']['Refusal'];
export type RegardCause = components['schemas']['RegardCause'];
export type RegardRules = components['schemas']['RegardRules'];
export type Remark = components['schemas']['Remark'];
export type ReportedLoss = components['schemas']['ReportedLoss'];
export type ReportedResult = components['schemas']['ReportedResult'];
export type RerollsPolicy = components['schemas']['RerollsPolicy'];
export type ResultPreview = components['schemas']['ResultPreview'];
export type Revenue = components['schemas']['Revenue'];
export type Review = components['schemas']['Review'];
export type ReviewPoint = components['schemas']['ReviewPoint'];
export type ReviewedOrder = components['schemas']['ReviewedOrder'];
export type RosterDraft = components['schemas']['RosterDraft'];
export type RosterFormat = components['schemas']['RosterFormat'];
export type RosterLine = components['schemas']['RosterLine'];
export type RosterSheet = components['schemas']['RosterSheet'];
export type RosterToWrite = components['schemas']['RosterToWrite'];
export type RosterWanted = components['schemas']['RosterWanted'];
export type RoundOdds = components['schemas']['RoundOdds'];
export type ScenarioPreview = components['schemas']['ScenarioPreview'];
export type SceneActing = components['schemas']['SceneActing'];
export type SceneAim = components['schemas']['SceneAim'];
export type SceneAlly = components['schemas']['SceneAlly'];
export type SceneArmy = components['schemas']['SceneArmy'];
export type SceneBargain = components['schemas']['SceneBargain'];
export type SceneCard = components['schemas']['SceneCard'];
export type SceneCause = components['schemas']['SceneCause'];
export type SceneCharacter = components['schemas']['SceneCharacter'];
export type SceneChurch = components['schemas']['SceneChurch'];
export type SceneContact = components['schemas']['SceneContact'];
export type SceneContingent = components['schemas']['SceneContingent'];
export type SceneDependent = components['schemas']['SceneDependent'];
export type SceneDues = components['schemas']['SceneDues'];
export type SceneElector = components['schemas']['SceneElector'];
export type SceneEngagement = components['schemas']['SceneEngagement'];
export type SceneFight = components['schemas']['SceneFight'];
export type SceneFightSide = components['schemas']['SceneFightSide'];
export type SceneForce = components['schemas']['SceneForce'];
export type SceneFortress = components['schemas']['SceneFortress'];
export type SceneGift = components['schemas']['SceneGift'];
export type SceneGoneUnit = components['schemas']['SceneGoneUnit'];
export type SceneGround = components['schemas']['SceneGround'];
export type SceneHouse = components['schemas']['SceneHouse'];
export type SceneIncome = components['schemas']['SceneIncome'];
export type SceneLeader = components['schemas']['SceneLeader'];
export type SceneMuster = components['schemas']['SceneMuster'];
export type SceneObjective = components['schemas']['SceneObjective'];
export type SceneOpportunity = components['schemas']['SceneOpportunity'];
export type ScenePerson = components['schemas']['ScenePerson'];
export type SceneProgress = components['schemas']['SceneProgress'];
export type ScenePromise = components['schemas']['ScenePromise'];
export type SceneQuestion = components['schemas']['SceneQuestion'];
export type SceneRegard = components['schemas']['SceneRegard'];
export type SceneReroll = components['schemas']['SceneReroll'];
export type SceneReserve = components['schemas']['SceneReserve'];
export type SceneReserveUnit = components['schemas']['SceneReserveUnit'];
export type SceneResult = components['schemas']['SceneResult'];
export type SceneSide = components['schemas']['SceneSide'];
export type SceneSplit = components['schemas']['SceneSplit'];
export type SceneStanding = components['schemas']['SceneStanding'];
export type SceneStrength = components['schemas']['SceneStrength'];
export type SceneStrengthLine = components['schemas']['SceneStrengthLine'];
export type SceneStrike = components['schemas']['SceneStrike'];
export type SceneTask = components['schemas']['SceneTask'];
export type SceneThrone = components['schemas']['SceneThrone'];
export type SceneTruce = components['schemas']['SceneTruce'];
export type SceneUnit = components['schemas']['SceneUnit'];
export type ScoreResult = components['schemas']['ScoreResult'];
export type Season = components['schemas']['Season'];
export type Seat = components['schemas']['Seat'];
export type SeatChange = components['schemas']['SeatChange'];
export type SeatRate = components['schemas']['SeatRate'];
export type SeatedPlayer = components['schemas']['SeatedPlayer'];
export type ServerInfo = components['schemas']['ServerInfo'];
export type ServerLimits = components['schemas']['ServerLimits'];
export type ServiceRules = components['schemas']['ServiceRules'];
export type Sex = components['schemas']['Sex'];
export type SheetLeader = components['schemas']['SheetLeader'];
export type SheetUnit = components['schemas']['SheetUnit'];
export type ShockRules = components['schemas']['ShockRules'];
export type ShotOdds = components['schemas']['ShotOdds'];
export type ShotUnit = components['schemas']['ShotUnit'];
export type ShownOrder = components['schemas']['ShownOrder'];
export type Side = components['schemas']['Side'];
export type SideSummary = components['schemas']['SideSummary'];
export type SiegeNeed = components['schemas']['SiegeNeed'];
export type SiegeRules = components['schemas']['SiegeRules'];
export type SimReport = components['schemas']['SimReport'];
export type SizeRules = components['schemas']['SizeRules'];
export type Split = components['schemas']['Split'];
export type SplitOdds = components['schemas']['SplitOdds'];
export type Spread = components['schemas']['Spread'];
export type StormRules = components['schemas']['StormRules'];
export type StrengthFactor = components['schemas']['StrengthFactor'];
export type StrengthRules = components['schemas']['StrengthRules'];
export type Strike = components['schemas']['Strike'];
export type StrikeDice = components['schemas']['StrikeDice'];
export type StrikeForecast = components['schemas']['StrikeForecast'];
export type StrikeOdds = components['schemas']['StrikeOdds'];
export type Summary = components['schemas']['Summary'];
export type Surrender = components['schemas']['Surrender'];
export type TableEdge = components['schemas']['TableEdge'];
export type TablePlace = components['schemas']['TablePlace'];
export type TablePoint = components['schemas']['TablePoint'];
export type TablePolygon = components['schemas']['TablePolygon'];
export type TabletopLoss = components['schemas']['TabletopLoss'];
export type TabletopResult = components['schemas']['TabletopResult'];
export type Talk = components['schemas']['Talk'];
export type TaskKind = components['schemas']['TaskKind'];
export type TaskRules = components['schemas']['TaskRules'];
export type TermKind = components['schemas']['TermKind'];
export type TermSide = components['schemas']['TermSide'];
export type ThrowPurpose = components['schemas']['ThrowPurpose'];
export type TokenRole = components['schemas']['TokenRole'];
export type TurnClock = components['schemas']['TurnClock'];
export type UmpireAnswer = components['schemas']['UmpireAnswer'];
export type UmpireArmy = components['schemas']['UmpireArmy'];
export type UmpireAwaiting = components['schemas']['UmpireAwaiting'];
export type UmpireExchange = components['schemas']['UmpireExchange'];
export type UmpireFighter = components['schemas']['UmpireFighter'];
export type UmpireFighters = components['schemas']['UmpireFighters'];
export type UmpireLeader = components['schemas']['UmpireLeader'];
export type UmpireLine = components['schemas']['UmpireLine'];
export type UmpireQuestion = components['schemas']['UmpireQuestion'];
export type UmpireReply = components['schemas']['UmpireReply'];
export type UmpireRequest = components['schemas']['UmpireRequest'];
export type UmpireSheet = components['schemas']['UmpireSheet'];
export type UmpireSide = components['schemas']['UmpireSide'];
export type UmpireStrike = components['schemas']['UmpireStrike'];
export type UmpireUnit = components['schemas']['UmpireUnit'];
export type UnitDangers = components['schemas']['UnitDangers'];
export type UnitExit = components['schemas']['UnitExit'];
export type UnitFace = components['schemas']['UnitFace'];
export type UnitId = components['schemas']['UnitId'];
export type UnitPin = components['schemas']['UnitPin'];
export type UnitType = components['schemas']['UnitType'];
export type WarRules = components['schemas']['WarRules'];
export type WhereaboutsKind = components['schemas']['WhereaboutsKind'];
export type WithdrawalPolicy = components['schemas']['WithdrawalPolicy'];
export type WorkRules = components['schemas']['WorkRules'];
export type ResponseError = components['responses']['Error'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
