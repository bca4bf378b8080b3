export const classJobs = {};
