id: 9
title:
  en: Digital Marketing
  hi: डिजिटल मार्केटिंग
summary:
  en: Reach customers through search, social media and ads, and measure what each enquiry costs.
  hi: सर्च, सोशल मीडिया और विज्ञापन से ग्राहकों तक पहुँचें और हर इन्क्वायरी की लागत मापें।
category: marketing
tutor: 6
icon: lucide:megaphone
status: published
level: beginner
languages: [en, hi]
mode: both
duration: { count: 6, unit: month }
price: 24999
projects: 4
skills: [SEO, Google Ads, Meta Ads, Google Analytics, Content writing]
description:
  en: |
    Marketing starts with knowing who your customer is and what a sale is worth. You choose one business at the start, real or imagined, and work on it throughout: its website, its place in search results, its posts and its ads. At each step you measure enquiries and sales, and decide what to change. The course ends with a one-month internship.

    ### Who it is for

    Graduates of any stream, salespeople moving into marketing, and owners who want to promote their business or judge an agency's work. You will write often and use spreadsheets, but you will not need to code.

    ### What you will build

    - A WordPress landing page with an enquiry form
    - An SEO audit with a keyword plan
    - A month's content calendar, with posts and short videos
    - A final project: a campaign for a local business, with ads, a budget and a report
  hi: |
    मार्केटिंग की शुरुआत यह जानने से होती है कि ग्राहक कौन है और एक बिक्री से कितना बचता है। आप कोई असली या काल्पनिक बिज़नेस चुनकर पूरे कोर्स में उसकी वेबसाइट, सर्च रैंकिंग, पोस्ट और विज्ञापन पर काम करते हैं। हर कदम पर नतीजे मापकर तय करते हैं कि क्या बदलना है। आख़िर में एक महीने की इंटर्नशिप है।

    ### यह कोर्स किसके लिए है

    किसी भी विषय के ग्रेजुएट्स, सेल्स से मार्केटिंग में आने वालों और उन व्यापारियों के लिए जो खुद प्रचार करना या एजेंसी का काम परखना चाहते हैं। लिखना और स्प्रेडशीट चलाना होगा, कोडिंग नहीं।

    ### आप क्या बनाएँगे

    - इन्क्वायरी फ़ॉर्म वाला WordPress लैंडिंग पेज
    - कीवर्ड प्लान के साथ SEO ऑडिट
    - पोस्ट और छोटे वीडियो समेत महीने भर का कंटेंट कैलेंडर
    - फ़ाइनल प्रोजेक्ट: लोकल बिज़नेस का कैंपेन, विज्ञापन, बजट और रिपोर्ट के साथ
highlights:
  - en: Find the words that customers search for
    hi: ग्राहक क्या सर्च करते हैं, यह पता लगाना
  - en: Plan and write posts in Hindi and English
    hi: हिंदी और अंग्रेज़ी में पोस्ट प्लान करना और लिखना
  - en: Set up Google and Meta ads within a budget
    hi: तय बजट में Google और Meta के विज्ञापन चलाना
  - en: Report cost per enquiry and per sale
    hi: हर इन्क्वायरी और बिक्री की लागत की रिपोर्ट बनाना
syllabus:
  - title:
      en: Customers and offers
      hi: ग्राहक और ऑफ़र
    period:
      en: Month 1
      hi: महीना 1
    summary:
      en: Decide whom you are selling to and give them a page to land on.
      hi: तय करें कि किसे बेचना है और उनके लिए लैंडिंग पेज बनाएँ।
    lessons:
      - title:
          en: What can you afford to pay for a customer?
          hi: एक ग्राहक पाने पर कितना खर्च ठीक है?
        minutes: 25
        preview:
          en: |
            Cheap clicks do not always mean a good ad. Imagine that a namkeen shop spends ₹2,000 on each of two ads:

            - **Ad A** brings 400 clicks and 4 orders. That is ₹5 a click and ₹500 an order.
            - **Ad B** brings 100 clicks and 10 orders. That is ₹20 a click and ₹200 an order.

            Suppose each order leaves ₹300 after ingredients, packing and delivery. Ad A loses ₹200 an order, while ad B earns ₹100. The ad with the costlier clicks is the one that pays.

            Before you advertise, work out what an order leaves you. Unless customers return, that is the most you can spend to win one.

            **Your turn:** how many orders does ad A need to cover its cost?
          hi: |
            सस्ते क्लिक का मतलब हमेशा अच्छा विज्ञापन नहीं होता। मान लें नमकीन की एक दुकान दो विज्ञापनों पर ₹2,000-₹2,000 खर्च करती है:

            - **विज्ञापन A** से 400 क्लिक और 4 ऑर्डर आए। यानी ₹5 प्रति क्लिक और ₹500 प्रति ऑर्डर।
            - **विज्ञापन B** से 100 क्लिक और 10 ऑर्डर आए। यानी ₹20 प्रति क्लिक और ₹200 प्रति ऑर्डर।

            माल, पैकिंग और डिलीवरी के बाद हर ऑर्डर पर ₹300 बचते हों, तो A में ₹200 प्रति ऑर्डर घाटा है और B में ₹100 फ़ायदा।

            विज्ञापन से पहले निकालें कि एक ऑर्डर पर कितना बचता है। ग्राहक दोबारा न आए, तो इससे ज़्यादा खर्च घाटे का सौदा है।

            **अब आप करें:** लागत निकालने के लिए A को कितने ऑर्डर चाहिए?
      - title:
          en: Studying customers and competitors
          hi: ग्राहकों और प्रतिस्पर्धियों को समझना
        minutes: 60
      - title:
          en: A landing page in WordPress
          hi: WordPress में लैंडिंग पेज
        minutes: 75
  - title:
      en: Being found in search
      hi: सर्च में दिखना
    period:
      en: Month 2
      hi: महीना 2
    summary:
      en: Audit a site and improve how it appears in Google Search and Maps.
      hi: साइट का ऑडिट करें और Google Search व Maps पर उसकी मौजूदगी सुधारें।
    lessons:
      - title:
          en: Keywords and search intent
          hi: कीवर्ड और सर्च के पीछे का मक़सद
        minutes: 60
      - title:
          en: On-page SEO and Search Console
          hi: ऑन-पेज SEO और Search Console
        minutes: 75
      - title:
          en: Google Business Profile and honest reviews
          hi: Google Business Profile और सच्चे रिव्यू
        minutes: 45
  - title:
      en: Content and social media
      hi: कंटेंट और सोशल मीडिया
    period:
      en: Month 3
      hi: महीना 3
    summary:
      en: Plan a month of useful posts and stay in touch with people who opt in.
      hi: महीने भर की काम की पोस्ट प्लान करें और सहमति देने वालों से संपर्क बनाए रखें।
    lessons:
      - title:
          en: Copywriting and the content calendar
          hi: कॉपीराइटिंग और कंटेंट कैलेंडर
        minutes: 60
      - title:
          en: Reels and Shorts with a phone
          hi: फ़ोन से Reels और Shorts बनाना
        minutes: 60
      - title:
          en: Email and WhatsApp, with consent
          hi: सहमति लेकर ईमेल और WhatsApp मार्केटिंग
        minutes: 45
  - title:
      en: Advertising and measurement
      hi: विज्ञापन और नतीजे मापना
    period:
      en: Months 4-5
      hi: महीने 4-5
    summary:
      en: Set up tracking first, then build campaigns and compare their results.
      hi: पहले ट्रैकिंग लगाएँ, फिर कैंपेन बनाकर उनके नतीजों की तुलना करें।
    lessons:
      - title:
          en: Google Analytics, UTM tags and conversions
          hi: Google Analytics, UTM टैग और कन्वर्ज़न
        minutes: 75
      - title:
          en: "Google Ads: match types, bids and negative keywords"
          hi: "Google Ads: मैच टाइप, बिड और नेगेटिव कीवर्ड"
        minutes: 90
      - title:
          en: "Meta Ads: audiences, creatives and lead forms"
          hi: "Meta Ads: ऑडियंस, क्रिएटिव और लीड फ़ॉर्म"
        minutes: 90
      - title:
          en: A/B tests and a one-page report
          hi: A/B टेस्ट और एक पेज की रिपोर्ट
        minutes: 60
  - title:
      en: Internship and final project
      hi: इंटर्नशिप और फ़ाइनल प्रोजेक्ट
    period:
      en: Month 6
      hi: महीना 6
    summary:
      en: Follow a marketing team's weekly routine in a one-month internship and present your campaign.
      hi: एक महीने की इंटर्नशिप में मार्केटिंग टीम का रोज़ का काम करें और अपना कैंपेन प्रेज़ेंट करें।
    lessons:
      - title:
          en: "Internship: briefs, approvals and weekly reviews"
          hi: "इंटर्नशिप: ब्रीफ़, अप्रूवल और साप्ताहिक रिव्यू"
        minutes: 60
      - title:
          en: "Final project: a local business campaign"
          hi: "फ़ाइनल प्रोजेक्ट: लोकल बिज़नेस का कैंपेन"
        minutes: 90
faqs:
  - question:
      en: Do I have to spend money on ads?
      hi: क्या विज्ञापन पर अपना पैसा लगाना होगा?
    answer:
      en: No. You can complete the exercises with draft campaigns and practice data. If you choose to run live ads, you set the budget and pay the platform directly, apart from the course fee.
      hi: नहीं। अभ्यास ड्राफ़्ट कैंपेन और प्रैक्टिस डेटा से पूरे हो जाते हैं। लाइव विज्ञापन चलाना चाहें तो बजट आप तय करेंगे और भुगतान सीधे प्लेटफ़ॉर्म को करेंगे। यह कोर्स की फ़ीस से अलग है।
  - question:
      en: Can I work on my family's business?
      hi: क्या अपने घर के बिज़नेस पर काम कर सकते हैं?
    answer:
      en: Yes, and it makes the lessons more useful. Ask the owner for access to its website and social accounts, and agree on what you may publish.
      hi: हाँ, इससे सीखना और काम का हो जाता है। मालिक से वेबसाइट और सोशल अकाउंट का एक्सेस ले लें और पहले तय कर लें कि क्या पब्लिश कर सकते हैं।
  - question:
      en: Will my site reach the top of Google?
      hi: क्या मेरी साइट Google पर सबसे ऊपर आ जाएगी?
    answer:
      en: Nobody can promise a ranking. You learn to improve what you control and to track the effect, which can take months to show.
      hi: रैंकिंग का वादा कोई नहीं कर सकता। जो आपके हाथ में है, उसे सुधारना और उसका असर मापना आप सीखेंगे। असर दिखने में कई महीने लग सकते हैं।
