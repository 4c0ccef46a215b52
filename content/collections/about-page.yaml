- heading:
    en: We teach by building real things
    hi: हम बनाकर सिखाते हैं
  lead:
    en: Live classes in English and Hindi for people who want a skill that they can earn with.
    hi: अंग्रेज़ी और हिन्दी में लाइव क्लास, उन लोगों के लिए जो कमाई देने वाला हुनर सीखना चाहते हैं।
  story:
    en: |-
      ## For learners

      Our courses cover web and app development, digital marketing, design and business law. Each is built around projects, so you leave with work that you can open in an interview. The syllabus, duration and full fee are on the course's page before you speak to anyone.

      ## For businesses

      We also make websites. Shops, schools, gyms and trusts can start from a template or a ready-made site, and look through it before they enquire.
    hi: |-
      ## सीखने वालों के लिए

      हमारे यहाँ वेब और ऐप डेवलपमेंट, डिजिटल मार्केटिंग, डिज़ाइन और बिज़नेस लॉ के कोर्स हैं। हर कोर्स प्रोजेक्ट पर टिका है, ताकि इंटरव्यू में दिखाने के लिए आपके पास अपना काम हो। सिलेबस, अवधि और पूरी फ़ीस कोर्स के पेज पर पहले से लिखी है।

      ## कारोबार के लिए

      हम वेबसाइट भी बनाते हैं। दुकान, स्कूल, जिम या ट्रस्ट किसी टेम्पलेट या तैयार साइट से शुरुआत कर सकते हैं, और पूछताछ से पहले उसे खुद चलाकर देख सकते हैं।
