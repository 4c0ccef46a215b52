import { m } from "~/paraglide/messages.js";

// Each key is the value that forms send and that is stored; its message is the label.

export const contactModes = {
  Phone_call: m.contact_mode_phone,
  Email: m.contact_mode_email,
  WhatsApp: m.contact_mode_whatsapp,
};

export const interests = {
  Web_Development: m.interest_web_development,
  Graphic_Design: m.interest_graphic_design,
  UI_UX: m.interest_ui_ux,
  Digital_Marketing: m.interest_digital_marketing,
  Finance: m.interest_finance,
  Laws: m.interest_laws,
  Website: m.interest_website,
};

export const skillLevels = {
  Beginner: m.level_beginner,
  Intermediate: m.level_intermediate,
  Advanced: m.level_advanced,
};

export const heardFromOptions = {
  "Google Search": m.heard_google,
  "Social Media": m.heard_social,
  "Friend/Referral": m.heard_friend,
  Advertisement: m.heard_advertisement,
  Other: m.heard_other,
};

export const contactTimes = {
  "Morning (9 AM - 12 PM)": m.time_morning,
  "Afternoon (12 PM - 3 PM)": m.time_afternoon,
  "Evening (3 PM - 6 PM)": m.time_evening,
};

/** The field that people never see and that spam programs fill. */
export const honeypotField = "fax";
