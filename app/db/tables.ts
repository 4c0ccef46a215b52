import type { AccountTables } from "./tables/accounts";
import type { BlogTables } from "./tables/blog";
import type { CatalogueTables } from "./tables/catalogue";
import type { CompanyTables } from "./tables/company";
import type { ContentTables } from "./tables/content";
import type { ImportTables } from "./tables/imports";
import type { LeadTables } from "./tables/leads";
import type { MemberTables } from "./tables/members";
import type { OfficeTables } from "./tables/office";
import type { PeopleTables } from "./tables/people";
import type { PlatformTables } from "./tables/platform";
import type { ProductTables } from "./tables/products";
import type { ReviewTables } from "./tables/reviews";
import type { StaffTables } from "./tables/staff";
import type { TimelineTables } from "./tables/timeline";

/** Names are camelCase here and snake_case in the database. */
export interface Tables
  extends PlatformTables,
    PeopleTables,
    TimelineTables,
    AccountTables,
    CompanyTables,
    CatalogueTables,
    ContentTables,
    ProductTables,
    ReviewTables,
    BlogTables,
    StaffTables,
    MemberTables,
    ImportTables,
    OfficeTables,
    LeadTables {}
