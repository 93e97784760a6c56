// Kept apart from the schemas, so that the command line can list the layouts without loading zod.
export const RELEASE_LAYOUTS = ['socialomni', 'huggingface', 'csv'] as const;
export type ReleaseLayout = (typeof RELEASE_LAYOUTS)[number];
