- group: technical
  title:
    en: Python Development
    hi: Python डेवलपमेंट
  course: 16
  skills: [Python, pandas, FastAPI, PostgreSQL]
- group: technical
  title:
    en: Node Js Development
    hi: Node Js डेवलपमेंट
  course: 17
  skills: [Node.js, TypeScript, Express, PostgreSQL]
- group: technical
  title:
    en: React Js Development
    hi: React Js डेवलपमेंट
  course: 7
  skills: [React, Hooks, React Router, TanStack Query]
- group: technical
  title:
    en: Angular Development
    hi: Angular डेवलपमेंट
  course: 8
  skills: [Angular, TypeScript, Signals, RxJS]
- group: technical
  title:
    en: PHP + Laravel Development
    hi: PHP + Laravel डेवलपमेंट
  course: 4
  skills: [PHP, Laravel, MySQL, Livewire]
- group: technical
  title:
    en: Graphic (UI/UX)
    hi: ग्राफ़िक (UI/UX)
  course: 10
  skills: [Figma, Typography, Branding, Prototyping]
- group: professional
  title:
    en: Search Engine Optimization
    hi: सर्च इंजन ऑप्टिमाइज़ेशन
  course: 13
  skills: [Keyword Research, On-page SEO, Local SEO, Search Console]
- group: professional
  title:
    en: Social Media Marketing
    hi: सोशल मीडिया मार्केटिंग
  course: 14
  skills: [Instagram, Meta Ads, YouTube, WhatsApp Business]
- group: professional
  title:
    en: Google Ads
    hi: Google Ads
  course: 15
  skills: [Search Ads, Performance Max, YouTube Ads, Conversion Tracking]
