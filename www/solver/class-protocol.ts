/** The jobs that mark a class. */
export type ClassJobs = Record<never, never>;
