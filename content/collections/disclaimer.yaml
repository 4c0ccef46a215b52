- effectiveOn: "2027-01-02"
  summary:
    en: What our courses and this site can and cannot promise.
    hi: हमारे कोर्स और यह साइट किस बात का वादा करते हैं, और किसका नहीं।
  body:
    en: |
      ## No promise of a job

      We teach skills. We do not guarantee a job, a salary or an exam result. Our certificates are our own, and are not university degrees or government qualifications.

      ## Teaching, not advice

      Courses, posts and downloads, including those on finance and law, are for learning. For a decision about your own money or legal position, ask a qualified professional.

      ## Samples and ratings

      Anything marked “Sample” is a made-up example, not a real person, review, partner or figure. Ratings are worked out from approved real reviews only.

      ## Other sites and names

      We link to sites that we do not control. Product names and logos belong to their owners, and showing one does not mean that its owner endorses us.

      ## Mistakes

      Software and rules change, and a page can fall behind. If you find a mistake, please tell us.
    hi: |
      ## नौकरी का वादा नहीं

      हम हुनर सिखाते हैं। नौकरी, वेतन या परीक्षा के नतीजे की गारंटी हम नहीं देते। हमारे सर्टिफ़िकेट हमारे अपने हैं, वे किसी विश्वविद्यालय की डिग्री या सरकारी योग्यता नहीं हैं।

      ## पढ़ाई है, सलाह नहीं

      कोर्स, लेख और डाउनलोड सीखने के लिए हैं, चाहे वे फ़ाइनेंस या कानून पर ही क्यों न हों। अपने पैसे या कानूनी मामले का फ़ैसला किसी योग्य पेशेवर से पूछकर करें।

      ## नमूने और रेटिंग

      जिस पर “नमूना” लिखा है, वह काल्पनिक उदाहरण है, कोई असली व्यक्ति, रिव्यू, पार्टनर या आँकड़ा नहीं। रेटिंग सिर्फ़ मंज़ूर किए गए असली रिव्यू से निकाली जाती है।

      ## दूसरी साइटें और नाम

      हम ऐसी साइटों के लिंक देते हैं जिन पर हमारा नियंत्रण नहीं है। प्रोडक्ट के नाम और लोगो उनके मालिकों के हैं। उन्हें दिखाने का मतलब यह नहीं कि वे हमारा समर्थन करते हैं।

      ## गलतियाँ

      सॉफ़्टवेयर और नियम बदलते रहते हैं, इसलिए कोई पेज पुराना पड़ सकता है। गलती दिखे तो हमें ज़रूर बताएँ।
