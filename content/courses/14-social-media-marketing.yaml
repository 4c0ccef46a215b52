id: 14
title:
  en: Social Media Marketing (SMM)
  hi: सोशल मीडिया मार्केटिंग (SMM)
summary:
  en: Plan, shoot and promote posts that turn attention into enquiries, taught in Hindi.
  hi: ऐसी पोस्ट और रील बनाना और प्रमोट करना सीखिए जिनसे ग्राहक पूछताछ करें।
category: marketing
tutor: 6
icon: lucide:share-2
status: published
level: all
languages: [hi]
mode: both
duration: { count: 3, unit: month }
price: 12999
projects: 3
skills: [Instagram, Meta Ads, YouTube, Canva, WhatsApp Business]
description:
  en: |-
    Posting every day is not a plan. In this course you pick one business, decide whom it should reach, and make content for Instagram, Facebook and YouTube with a phone. You then learn to run Meta ads, carry the conversation on to WhatsApp and count enquiries as well as likes. Classes are in Hindi, with tool names as they appear on screen.

    ### Who it is for

    Shop owners, people who sell from home, new creators and anyone who wants to manage pages for clients. You need no design training, and you do not have to appear on camera.

    ### What you will build

    - A month's content calendar with finished posts and captions
    - A series of short videos, scripted, shot and edited by you
    - A lead campaign with its audience, budget and report
  hi: |-
    रोज़ पोस्ट डाल देना कोई प्लान नहीं है। इस कोर्स में आप एक बिज़नेस चुनते हैं, उसके ग्राहक पहचानते हैं और फ़ोन से ही Instagram, Facebook और YouTube का कंटेंट बनाते हैं। फिर Meta पर विज्ञापन चलाना, WhatsApp पर बात आगे बढ़ाना और लाइक के साथ पूछताछ भी गिनना सीखते हैं। क्लास हिंदी में होती है और टूल के नाम वही रहते हैं जो स्क्रीन पर दिखते हैं।

    ### यह कोर्स किसके लिए है

    दुकानदारों, घर से सामान बेचने वालों, नए क्रिएटरों और क्लाइंट के पेज सँभालने की चाह रखने वालों के लिए। डिज़ाइन आना या कैमरे के सामने आना ज़रूरी नहीं।

    ### आप क्या बनाएँगे

    - तैयार पोस्ट और कैप्शन के साथ महीने भर का कंटेंट कैलेंडर
    - खुद लिखी, शूट और एडिट की हुई रील्स की सीरीज़
    - ऑडियंस, बजट और रिपोर्ट के साथ एक लीड कैंपेन
highlights:
  - en: Plan a month of posts in one sitting
    hi: एक बैठक में महीने भर की पोस्ट प्लान करना
  - en: Shoot and edit Reels on a phone
    hi: फ़ोन पर रील शूट और एडिट करना
  - en: Set up a lead campaign in Meta Ads Manager
    hi: Meta Ads Manager में लीड कैंपेन बनाना
  - en: Answer comments and complaints calmly
    hi: कमेंट और शिकायतों का सलीके से जवाब देना
syllabus:
  - title:
      en: Audience and plan
      hi: ऑडियंस और प्लान
    period:
      en: Weeks 1-3
      hi: सप्ताह 1-3
    summary:
      en: Decide whom you are talking to, where and how often.
      hi: तय कीजिए कि किससे, कहाँ और कितनी बार बात करनी है।
    lessons:
      - title:
          en: A caption in three lines
          hi: तीन लाइन का कैप्शन
        minutes: 15
        preview:
          en: |-
            A useful caption has three parts: a **hook**, a **detail** and one **next step**. "Best quality, best price, contact us" has nothing that a reader can picture. Here is a better one for an imaginary tiffin service:

            > Missing home food in your hostel?
            >
            > Today's tiffin is dal, bhindi, rice and four rotis, delivered in Bhawarkua by 1 pm.
            >
            > Message MENU to see this week's meals.

            The first line speaks to one kind of person, and shows before the caption is cut off. The second gives facts. The third asks for one easy action, which you can count.

            **Try it:** write these three lines for a shop near you, without using the word "best".
          hi: |-
            अच्छे कैप्शन के तीन हिस्से होते हैं: **ध्यान खींचने वाली लाइन**, **ठोस जानकारी** और **अगला कदम**। "बेस्ट क्वालिटी, बेस्ट दाम, संपर्क करें" से कोई तस्वीर नहीं बनती। एक काल्पनिक टिफ़िन सेंटर का यह कैप्शन देखिए:

            > हॉस्टल में घर का खाना याद आ रहा है?
            >
            > आज के टिफ़िन में दाल, भिंडी, चावल और चार रोटी। भँवरकुआँ में दोपहर 1 बजे तक डिलीवरी।
            >
            > हफ़्ते का मेन्यू देखने के लिए MENU लिखकर भेजिए।

            पहली लाइन एक खास ग्राहक से बात करती है। दूसरी जानकारी देती है। तीसरी एक आसान काम करने को कहती है, जिसे आप गिन भी सकते हैं।

            **करके देखिए:** पास की किसी दुकान के लिए ये तीन लाइनें लिखिए, "बेस्ट" शब्द के बिना।
      - title:
          en: Knowing your customer and choosing platforms
          hi: ग्राहक को समझना और प्लेटफ़ॉर्म चुनना
        minutes: 45
      - title:
          en: Setting up and securing business profiles
          hi: बिज़नेस प्रोफ़ाइल बनाना और सुरक्षित रखना
        minutes: 40
      - title:
          en: A content calendar around festivals and seasons
          hi: त्योहार और सीज़न के हिसाब से कंटेंट कैलेंडर
        minutes: 55
  - title:
      en: Making content
      hi: कंटेंट बनाना
    period:
      en: Weeks 4-7
      hi: सप्ताह 4-7
    summary:
      en: Produce posts and a video series with a phone and daylight.
      hi: फ़ोन और दिन की रोशनी से पोस्ट और वीडियो सीरीज़ बनाइए।
    lessons:
      - title:
          en: Posts and carousels in Canva
          hi: Canva में पोस्ट और कैरोसेल
        minutes: 55
      - title:
          en: Scripting and shooting Reels and Shorts
          hi: Reels और Shorts की स्क्रिप्ट और शूटिंग
        minutes: 60
      - title:
          en: Editing, subtitles and music rights
          hi: एडिटिंग, सबटाइटल और म्यूज़िक के अधिकार
        minutes: 60
      - title:
          en: Stories, polls and going live
          hi: स्टोरी, पोल और लाइव सेशन
        minutes: 45
  - title:
      en: Paid campaigns
      hi: पेड कैंपेन
    period:
      en: Weeks 8-10
      hi: सप्ताह 8-10
    summary:
      en: Build a Meta campaign and follow up the people who respond.
      hi: Meta पर कैंपेन बनाइए और जवाब देने वालों से बात आगे बढ़ाइए।
    lessons:
      - title:
          en: Objectives, audiences and budgets
          hi: उद्देश्य, ऑडियंस और बजट
        minutes: 60
      - title:
          en: Lead forms and click-to-WhatsApp ads
          hi: लीड फ़ॉर्म और click-to-WhatsApp विज्ञापन
        minutes: 55
      - title:
          en: Testing one creative against another
          hi: दो क्रिएटिव की आपस में तुलना
        minutes: 45
  - title:
      en: Community and reporting
      hi: फ़ॉलोअर्स से संवाद और रिपोर्ट
    period:
      en: Weeks 11-13
      hi: सप्ताह 11-13
    summary:
      en: Look after an audience and show an owner what the work achieved.
      hi: ऑडियंस से जुड़े रहिए और मालिक को काम का नतीजा दिखाइए।
    lessons:
      - title:
          en: Comments, messages and complaints
          hi: कमेंट, मैसेज और शिकायतें
        minutes: 40
      - title:
          en: Working with influencers and labelling paid posts
          hi: इन्फ़्लुएंसर के साथ काम और पेड पोस्ट पर लेबल
        minutes: 45
      - title:
          en: From Insights to a one-page report
          hi: Insights से एक पेज की रिपोर्ट तक
        minutes: 55
faqs:
  - question:
      en: Is this course offered in English?
      hi: क्या यह कोर्स अंग्रेज़ी में भी है?
    answer:
      en: No, classes are in Hindi only. You may write your own posts and assignments in Hindi, English or a mix, whichever suits your audience.
      hi: नहीं, क्लास सिर्फ़ हिंदी में होती है। अपनी पोस्ट और असाइनमेंट आप ऑडियंस के हिसाब से हिंदी, अंग्रेज़ी या हिंग्लिश में लिख सकते हैं।
  - question:
      en: Is a phone enough?
      hi: क्या सिर्फ़ फ़ोन से काम चल जाएगा?
    answer:
      en: For shooting, editing and posting, yes. Ads Manager and reports are much easier on a computer, so arrange one from week 8.
      hi: शूटिंग, एडिटिंग और पोस्टिंग के लिए हाँ। Ads Manager और रिपोर्ट का काम कंप्यूटर पर कहीं आसान है, इसलिए आठवें हफ़्ते से उसका इंतज़ाम रखिए।
  - question:
      en: Will you teach me to go viral?
      hi: क्या वायरल होना सिखाएँगे?
    answer:
      en: No method makes that certain, and we do not teach buying followers. You learn to post steadily, see what your audience responds to and make more of it.
      hi: इसका कोई पक्का तरीका नहीं है, और फ़ॉलोअर्स खरीदना हम नहीं सिखाते। आप नियमित पोस्ट करना, ऑडियंस की पसंद समझना और उसी पर आगे काम करना सीखेंगे।
