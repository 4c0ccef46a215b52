- tab: &full-stack { en: Full Stack Development, hi: फ़ुल स्टैक डेवलपमेंट }
  subtab: { en: Python }
  course: 3
- tab: *full-stack
  subtab: { en: Node.js }
  course: 5
- tab: *full-stack
  subtab: { en: Laravel }
  course: 4
- tab: { en: MERN Stack, hi: MERN स्टैक }
  course: 1
- tab: { en: MEAN Stack, hi: MEAN स्टैक }
  course: 2
- tab: &marketing { en: Digital Marketing, hi: डिजिटल मार्केटिंग }
  subtab: { en: SEO }
  course: 13
- tab: *marketing
  subtab: { en: SMM }
  course: 14
- tab: *marketing
  subtab: { en: Google Ads }
  course: 15
- tab: { en: Finance, hi: फ़ाइनेंस }
  course: 19
