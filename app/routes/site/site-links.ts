import { m } from "~/paraglide/messages.js";

export type SiteLink = readonly [to: string, label: () => string];

export const aboutLinks: SiteLink[] = [
  ["/about", m.nav_about_us],
  ["/founder", m.nav_founder],
  ["/teammember", m.nav_team],
  ["/feedbacks", m.nav_reviews],
  ["/blogs", m.nav_blog],
];

export const companyLinks: SiteLink[] = [
  ["/offering", m.nav_offering],
  ["/celebration", m.nav_celebration],
  ["/activities", m.nav_activities],
  ["/adventure", m.nav_adventure],
  ["/KalkiNgo", m.nav_community],
  ["/becamemember", m.nav_become_member],
];

export const productLinks: SiteLink[] = [
  ["/products", m.nav_products],
  ["/templates", m.nav_templates],
];

export const certificateLinks: SiteLink[] = [
  ["/certificate#technical", m.nav_technical_certificates],
  ["/certificate#professional", m.nav_professional_certificates],
];

export const quickLinks: SiteLink[] = [
  ["/courses", m.nav_courses],
  ...productLinks,
  ["/certificate", m.nav_certificates],
  ["/becamemember", m.nav_become_member],
  ["/contact", m.nav_contact],
];

export const legalLinks: SiteLink[] = [
  ["/privacypolicy", m.nav_privacy],
  ["/term&Condition", m.nav_terms],
  ["/refundpolicy", m.nav_refunds],
  ["/disclaimer", m.nav_disclaimer],
];
