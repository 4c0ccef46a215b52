- title:
    en: Learn Full Stack Development – Get Job Ready!
    hi: फ़ुल स्टैक डेवलपमेंट सीखें – नौकरी के लिए तैयार हों!
  description:
    en: Live courses in full stack development, digital marketing and design, taught in English and Hindi, with real projects and an internship.
    hi: फ़ुल स्टैक डेवलपमेंट, डिजिटल मार्केटिंग और डिज़ाइन के लाइव कोर्स, हिन्दी और अंग्रेज़ी में, असली प्रोजेक्ट और इंटर्नशिप के साथ।
  keywords:
    en: full stack development course, MERN stack, Python, Laravel, digital marketing course, UI/UX design, internship
    hi: फ़ुल स्टैक डेवलपमेंट कोर्स, MERN स्टैक, Python, Laravel, डिजिटल मार्केटिंग कोर्स, UI/UX डिज़ाइन, इंटर्नशिप
  phrases:
    en: |-
      Master Class in Web Development
      Learn Full Stack Development
      Build Real World Projects
    hi: |-
      वेब डेवलपमेंट की मास्टर क्लास
      फ़ुल स्टैक डेवलपमेंट सीखें
      असली दुनिया के प्रोजेक्ट बनाएँ
  lead:
    en: Live classes in English and Hindi, real projects and an internship.
    hi: हिन्दी और अंग्रेज़ी में लाइव क्लास, असली प्रोजेक्ट और इंटर्नशिप।
  video: /samples/welcome.mp4
  englishCaptions: /samples/welcome.en.vtt
  hindiCaptions: /samples/welcome.hi.vtt
  featuredCourse: 16
  invitationTitle:
    en: Come to learn, or come to teach
    hi: सीखने आइए, या सिखाने
  invitationText:
    en: Apply to be a member as a student, mentor or trainer, or open a free account and look around first.
    hi: विद्यार्थी, मेंटर या ट्रेनर के रूप में सदस्य बनने के लिए आवेदन करें, या पहले मुफ़्त अकाउंट बनाकर देख लें।
