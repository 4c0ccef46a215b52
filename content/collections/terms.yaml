- effectiveOn: "2027-01-02"
  summary:
    en: The rules for using this site and for holding an account on it.
    hi: इस साइट को इस्तेमाल करने और इस पर खाता रखने के नियम।
  body:
    en: |
      ## Your account

      Give true details and keep your password to yourself. An account is for one person. If you are under 18, a parent or guardian must agree to these terms for you.

      Signing up as a teacher or an intern, or applying to become a member, is a request. It gives you that role only when our staff approve it.

      We may suspend an account that breaks these terms. You can delete yours at any time.

      ## Courses and prices

      Prices are in rupees and include GST. An enquiry is free: it does not reserve a seat or bind you to pay.

      This site takes no online payments. Our staff confirm the fee, the dates and the way to pay before you join. Read the [Refund Policy](/refundpolicy) before you pay.

      ## Our material

      Lessons, downloads and templates belong to us or to their authors. You may use free downloads for your own study and work. Please do not sell our material or publish it as your own.

      ## Fair use

      Do not pose as someone else, try to reach another person's data, send spam or harmful files, or disrupt the site.

      ## Your data

      The [Privacy Policy](/privacypolicy) says what we keep and what you can do about it.

      ## Changes and law

      When these terms change, so does the date at the top of this page. Indian law governs them, and nothing in them takes away your rights as a consumer.
    hi: |
      ## आपका खाता

      सही जानकारी दें और अपना पासवर्ड किसी को न बताएँ। एक खाता एक ही व्यक्ति के लिए है। अगर आपकी उम्र 18 से कम है, तो आपकी ओर से माता-पिता या अभिभावक को ये शर्तें माननी होंगी।

      शिक्षक या इंटर्न के रूप में खाता बनाना, या सदस्य बनने का आवेदन करना, सिर्फ़ एक अनुरोध है। वह भूमिका हमारे स्टाफ़ की मंज़ूरी के बाद ही मिलती है।

      ये शर्तें तोड़ने वाले खाते पर हम रोक लगा सकते हैं। आप अपना खाता कभी भी मिटा सकते हैं।

      ## कोर्स और कीमतें

      कीमतें रुपये में हैं और उनमें GST शामिल है। पूछताछ मुफ़्त है: उससे न सीट पक्की होती है, न आप पर भुगतान की कोई ज़िम्मेदारी आती है।

      इस साइट पर ऑनलाइन भुगतान नहीं होता। दाख़िले से पहले हमारा स्टाफ़ आपको फ़ीस, तारीख़ें और भुगतान का तरीका बताता है। भुगतान से पहले [रिफ़ंड नीति](/hi/refundpolicy) पढ़ लें।

      ## हमारी सामग्री

      पाठ, डाउनलोड और टेम्पलेट हमारे या उनके लेखकों के हैं। मुफ़्त डाउनलोड आप अपनी पढ़ाई और काम में इस्तेमाल कर सकते हैं। हमारी सामग्री को न बेचें, न अपने नाम से छापें।

      ## सही इस्तेमाल

      किसी और की पहचान न अपनाएँ, दूसरों के डेटा तक पहुँचने की कोशिश न करें, स्पैम या नुकसानदेह फ़ाइलें न भेजें और साइट के काम में रुकावट न डालें।

      ## आपका डेटा

      हम क्या रखते हैं और आप उसके बारे में क्या कर सकते हैं, यह [गोपनीयता नीति](/hi/privacypolicy) में लिखा है।

      ## बदलाव और कानून

      शर्तें बदलने पर इस पेज के ऊपर दी गई तारीख़ भी बदलती है। इन पर भारत का कानून लागू होता है, और इनसे उपभोक्ता के रूप में आपका कोई अधिकार कम नहीं होता।
