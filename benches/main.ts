import { benchTextbook } from "./textbook.ts";

await benchTextbook();
