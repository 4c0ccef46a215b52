- title:
    en: First steps on a computer
    hi: कंप्यूटर पर पहला कदम
  schedule:
    en: Every Saturday
    hi: हर शनिवार
  description:
    en: School children learn to type, search and make a page about their own street.
    hi: स्कूली बच्चे टाइप करना, खोजना और अपनी गली के बारे में एक वेब पेज बनाना सीखते हैं।
  icon: lucide:laptop
  sample: true
- title:
    en: Safe payments for elders
    hi: बुज़ुर्गों के लिए सुरक्षित भुगतान
  schedule:
    en: First Sunday of the month
    hi: महीने का पहला रविवार
  description:
    en: An unhurried hour on UPI, on spotting a fraud call, and on what never to share.
    hi: "इत्मीनान का एक घंटा: UPI कैसे चलाएँ, ठगी की कॉल कैसे पहचानें और क्या कभी किसी को न बताएँ।"
  icon: lucide:shield-check
  sample: true
- title:
    en: Self-help groups online
    hi: स्वयं सहायता समूह ऑनलाइन
  schedule:
    en: Once in three months
    hi: तीन महीने में एक बार
  description:
    en: Women who make and sell from home photograph their goods and set up a catalogue on WhatsApp.
    hi: घर से सामान बनाकर बेचने वाली महिलाएँ उसकी तस्वीरें लेना और WhatsApp पर कैटलॉग बनाना सीखती हैं।
  icon: lucide:store
  sample: true
