id: 15
title:
  en: Google Ads
  hi: Google Ads (गूगल विज्ञापन)
summary:
  en: Set up Search, Shopping and YouTube campaigns, and know what each enquiry costs you.
  hi: Search, Shopping और YouTube कैंपेन बनाइए और जानिए कि हर पूछताछ कितने की पड़ी।
category: marketing
tutor: 6
icon: simple-icons:googleads
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 3, unit: month }
price: 14999
projects: 3
skills: [Search Ads, Performance Max, YouTube Ads, Conversion Tracking, Tag Manager]
description:
  en: |-
    Google Ads makes it easy to spend money, so this course starts with what a customer is worth. You build Search campaigns first, add conversion tracking, and only then try automated bidding, Shopping and video. Along the way you learn to read the search terms report, block clicks that cannot become sales, and judge Google's recommendations before accepting them.

    ### Who it is for

    Owners who pay for their own advertising, marketing staff who answer for a budget, and freelancers who want to manage accounts. Percentages and simple spreadsheet formulas are all the maths that you need.

    ### What you will build

    - A Search campaign for a local service, with call and form tracking
    - A Performance Max plan and product feed for an online shop
    - An account audit that says what to stop, keep and test
  hi: |-
    Google Ads में पैसा खर्च करना बहुत आसान है, इसलिए कोर्स इस हिसाब से शुरू होता है कि एक ग्राहक से कमाई कितनी है। पहले Search कैंपेन बनते हैं, फिर कन्वर्ज़न ट्रैकिंग लगती है, उसके बाद ऑटोमैटिक बिडिंग, Shopping और वीडियो की बारी आती है। आप search terms रिपोर्ट पढ़ना, बेकार क्लिक रोकना और Google के सुझाव मानने से पहले उन्हें परखना सीखते हैं।

    ### यह कोर्स किसके लिए है

    अपना विज्ञापन खुद चलाने वाले व्यापारियों, बजट सँभालने वाले मार्केटिंग स्टाफ़ और फ़्रीलांसरों के लिए। प्रतिशत और स्प्रेडशीट के आसान फ़ॉर्मूले आना काफ़ी है।

    ### आप क्या बनाएँगे

    - किसी लोकल सर्विस का Search कैंपेन, कॉल और फ़ॉर्म ट्रैकिंग के साथ
    - ऑनलाइन दुकान का Performance Max प्लान और प्रोडक्ट फ़ीड
    - अकाउंट ऑडिट: क्या रोकें, क्या रखें और क्या आज़माएँ
highlights:
  - en: Work out what you can afford for a click
    hi: हिसाब लगाना कि एक क्लिक पर कितना खर्च ठीक है
  - en: Cut waste with match types and negative keywords
    hi: मैच टाइप और नेगेटिव कीवर्ड से फ़िज़ूल खर्च रोकना
  - en: Track calls, forms and purchases
    hi: कॉल, फ़ॉर्म और खरीदारी ट्रैक करना
  - en: Pick a bidding strategy to suit the goal
    hi: लक्ष्य के हिसाब से बिडिंग का तरीका चुनना
syllabus:
  - title:
      en: Search campaigns
      hi: Search कैंपेन
    period:
      en: Weeks 1-4
      hi: सप्ताह 1-4
    summary:
      en: Go from a budget on paper to a campaign that is ready to run.
      hi: कागज़ पर बने बजट से चलने को तैयार कैंपेन तक पहुँचिए।
    lessons:
      - title:
          en: What is a click worth?
          hi: एक क्लिक की कीमत कितनी?
        minutes: 15
        preview:
          en: |-
            Before choosing keywords, find your **break-even cost per click**. Take an imaginary AC repair shop:

            - One job leaves ₹600 after parts and labour.
            - One enquiry in three becomes a job, so an enquiry is worth ₹200.
            - One click in ten becomes an enquiry, so a click is worth **₹20**.

            If the average click costs more than ₹20, including tax, the shop loses money on that first job, however busy its phone is.

            Now improve the landing page so that one click in five enquires. The same click is worth ₹40. This is why the page matters as much as the bid.

            **Try it:** repeat the three steps with your own figures.
          hi: |-
            कीवर्ड चुनने से पहले निकालिए कि **एक क्लिक पर ज़्यादा से ज़्यादा कितना खर्च** कर सकते हैं। AC रिपेयर की एक काल्पनिक दुकान लीजिए:

            - पार्ट्स और मज़दूरी के बाद एक काम में ₹600 बचते हैं।
            - तीन पूछताछ में से एक काम मिलता है, यानी एक पूछताछ ₹200 की हुई।
            - दस क्लिक में से एक पूछताछ आती है, यानी एक क्लिक **₹20** का हुआ।

            टैक्स समेत औसत क्लिक ₹20 से महँगा पड़ा तो उस पहले काम में घाटा है, फ़ोन चाहे जितना बजे।

            अब लैंडिंग पेज सुधारिए ताकि पाँच क्लिक में एक पूछताछ आए। वही क्लिक ₹40 का हो गया। इसीलिए पेज उतना ही ज़रूरी है जितनी बोली।

            **करके देखिए:** यही हिसाब अपने आँकड़ों से लगाइए।
      - title:
          en: The auction, Ad Rank and account structure
          hi: नीलामी, Ad Rank और अकाउंट का ढाँचा
        minutes: 50
      - title:
          en: Keywords, match types and locations
          hi: कीवर्ड, मैच टाइप और लोकेशन
        minutes: 60
      - title:
          en: Responsive search ads and assets
          hi: Responsive search ads और assets
        minutes: 55
  - title:
      en: Tracking and bidding
      hi: ट्रैकिंग और बिडिंग
    period:
      en: Weeks 5-7
      hi: सप्ताह 5-7
    summary:
      en: Record real enquiries so that bids have something to aim at.
      hi: असली पूछताछ दर्ज कीजिए, ताकि बिडिंग को सही लक्ष्य मिले।
    lessons:
      - title:
          en: Landing pages that match the ad
          hi: विज्ञापन से मेल खाते लैंडिंग पेज
        minutes: 45
      - title:
          en: Conversions with Google Tag Manager
          hi: Google Tag Manager से कन्वर्ज़न ट्रैकिंग
        minutes: 70
      - title:
          en: Counting calls and offline sales
          hi: कॉल और ऑफ़लाइन बिक्री की गिनती
        minutes: 45
      - title:
          en: Manual bids, target CPA and target ROAS
          hi: मैनुअल बोली, target CPA और target ROAS
        minutes: 55
  - title:
      en: Beyond Search
      hi: Search से आगे
    period:
      en: Weeks 8-10
      hi: सप्ताह 8-10
    summary:
      en: Advertise products and videos, and reach past visitors.
      hi: प्रोडक्ट और वीडियो के विज्ञापन बनाइए और पुराने विज़िटरों तक पहुँचिए।
    lessons:
      - title:
          en: Merchant Center and product feeds
          hi: Merchant Center और प्रोडक्ट फ़ीड
        minutes: 60
      - title:
          en: Planning a Performance Max campaign
          hi: Performance Max कैंपेन की योजना
        minutes: 60
      - title:
          en: YouTube ads, remarketing and consent
          hi: YouTube विज्ञापन, रीमार्केटिंग और सहमति
        minutes: 55
  - title:
      en: Running an account
      hi: अकाउंट सँभालना
    period:
      en: Weeks 11-13
      hi: सप्ताह 11-13
    summary:
      en: Build a weekly routine and complete an audit.
      hi: हर हफ़्ते की जाँच का क्रम बनाइए और एक ऑडिट पूरा कीजिए।
    lessons:
      - title:
          en: Search terms and negative keywords
          hi: Search terms और नेगेटिव कीवर्ड
        minutes: 50
      - title:
          en: Experiments, policies and disapproved ads
          hi: प्रयोग, नीतियाँ और नामंज़ूर विज्ञापन
        minutes: 45
      - title:
          en: Auditing an account
          hi: अकाउंट का ऑडिट
        minutes: 70
faqs:
  - question:
      en: Does the fee include money for ads?
      hi: क्या फ़ीस में विज्ञापन का खर्च शामिल है?
    answer:
      en: No. You can complete the assignments with paused campaigns and practice reports. If you run a live campaign, you set its budget and pay Google directly.
      hi: नहीं। असाइनमेंट रोके हुए कैंपेन और अभ्यास की रिपोर्ट से पूरे हो जाते हैं। लाइव कैंपेन चलाएँ तो बजट आप तय करेंगे और भुगतान सीधे Google को करेंगे।
  - question:
      en: Is this a Google certification?
      hi: क्या यह Google का सर्टिफ़िकेशन है?
    answer:
      en: No, the course certificate is ours. Google holds its own assessments on Skillshop, which you can take separately.
      hi: नहीं, कोर्स का सर्टिफ़िकेट हमारा है। Google अपनी परीक्षाएँ Skillshop पर लेता है, जिन्हें आप अलग से दे सकते हैं।
  - question:
      en: Do ads improve my ordinary search ranking?
      hi: क्या विज्ञापन से सामान्य सर्च रैंकिंग सुधरती है?
    answer:
      en: No. Paid and unpaid results are ranked separately, and ad traffic stops when the budget does. Our SEO course covers the unpaid side.
      hi: नहीं। पेड और सामान्य नतीजों की रैंकिंग अलग होती है और बजट खत्म होते ही विज्ञापन का ट्रैफ़िक रुक जाता है। सामान्य नतीजों के लिए हमारा SEO कोर्स है।
