- question:
    en: Which courses do you offer?
    hi: आपके यहाँ कौन-कौन से कोर्स हैं?
  answer:
    en: We teach web development (MERN, MEAN, Python, Laravel, Node.js, React, Angular, Java and SQL), mobile apps with Flutter and React Native, digital marketing, graphic and UI/UX design, and business law. A finance course is coming soon. Classes are live, online or in the classroom, and most courses run in both English and Hindi.
    hi: हम वेब डेवलपमेंट (MERN, MEAN, Python, Laravel, Node.js, React, Angular, Java और SQL), Flutter और React Native से मोबाइल ऐप, डिजिटल मार्केटिंग, ग्राफ़िक व UI/UX डिज़ाइन और बिज़नेस लॉ पढ़ाते हैं। फ़ाइनेंस का कोर्स जल्द शुरू होगा। क्लास लाइव होती हैं, ऑनलाइन या क्लासरूम में, और ज़्यादातर कोर्स हिंदी और अंग्रेज़ी दोनों में हैं।
- question:
    en: How long does a course take?
    hi: कोर्स कितने समय का होता है?
  answer:
    en: From 3 to 12 months. A focused course such as React JS or SEO takes 3 months; MERN, Flutter and Digital Marketing take 6; full stack with Python, Laravel or Node.js takes 12. Each course page shows its duration and syllabus, and whether it includes an internship.
    hi: 3 से 12 महीने का। React JS या SEO जैसे एक विषय के कोर्स 3 महीने के हैं; MERN, Flutter और डिजिटल मार्केटिंग 6 महीने के; और Python, Laravel या Node.js के साथ फ़ुल स्टैक 12 महीने का। हर कोर्स के पेज पर अवधि और सिलेबस दिया है, और यह भी कि उसमें इंटर्नशिप है या नहीं।
- question:
    en: Can I join as a complete beginner?
    hi: मैंने पहले कुछ नहीं सीखा है। क्या फिर भी एडमिशन मिल सकता है?
  answer:
    en: Yes. Most courses start from the basics and need no computer science degree. React JS and Angular expect some JavaScript, so begin with MERN or MEAN if you have never coded. You will need a computer and regular time to practise. If you are unsure, send an enquiry and a counsellor will help you choose.
    hi: हाँ। ज़्यादातर कोर्स बिल्कुल शुरुआत से पढ़ाए जाते हैं और कंप्यूटर साइंस की डिग्री ज़रूरी नहीं है। React JS और Angular के लिए थोड़ी JavaScript आनी चाहिए, इसलिए कभी कोडिंग न की हो तो MERN या MEAN से शुरू करें। आपके पास कंप्यूटर और नियमित प्रैक्टिस का समय होना चाहिए। कोर्स तय न कर पा रहे हों तो पूछताछ फ़ॉर्म भरें, काउंसलर आपकी मदद करेंगे।
- question:
    en: What support do I get during the course?
    hi: कोर्स के दौरान क्या मदद मिलती है?
  answer:
    en: Ask your teacher in the live class, or post a question on the course page between classes. Your teacher also reviews your projects. For fees, batch timings or login trouble, send a help request from your student area, or call or message us on WhatsApp.
    hi: लाइव क्लास में सीधे अपने टीचर से पूछें, या क्लास के बाद कोर्स के पेज पर सवाल लिखें। आपके प्रोजेक्ट भी टीचर जाँचते हैं। फ़ीस, बैच के समय या लॉगिन की दिक्कत हो तो अपने स्टूडेंट एरिया से सहायता माँगें, या हमें फ़ोन या WhatsApp करें।
