id: 20
title:
  en: Business Law Essentials
  hi: व्यापारिक कानून की बुनियाद (Business Law)
summary:
  en: Understand Indian contracts, business forms, intellectual property and data protection.
  hi: भारत में कॉन्ट्रैक्ट, व्यापार के ढाँचे, बौद्धिक संपदा और डेटा सुरक्षा के नियम समझिए।
category: laws
tutor: 9
icon: lucide:scale
status: published
level: all
languages: [en, hi]
mode: both
duration: { count: 3, unit: month }
price: 15999
projects: 4
skills: [Contracts, Company Law, Trade Marks, Copyright, Data Protection]
description:
  en: |-
    Taking an advance, adding a partner, choosing a brand name and saving a customer's phone number all have legal effects. This course explains the Indian law behind such decisions through short cases and sample documents, so that you can spot a risk early and brief a lawyer well. It is general education, not legal advice.

    ### Who it is for

    Founders, freelancers, family business owners and staff in sales, HR or operations who handle agreements. No study of law is assumed, and each term is explained when it first appears.

    ### What you will build

    - A marked-up service agreement with your proposed changes
    - A note comparing business forms for an imaginary venture
    - A trade mark search report for a new brand
    - A data map and draft privacy notice for a small online shop
  hi: |-
    एडवांस लेना, पार्टनर जोड़ना, ब्रांड का नाम चुनना या ग्राहक का नंबर सेव करना, इन सबका कानूनी असर होता है। यह कोर्स छोटे मामलों और नमूना दस्तावेज़ों से इनके पीछे का भारतीय कानून समझाता है, ताकि आप जोखिम समय पर पहचानें और वकील को अपनी बात ठीक से बता सकें। यह सामान्य शिक्षा है, कानूनी सलाह नहीं।

    ### यह कोर्स किसके लिए है

    स्टार्टअप शुरू करने वालों, फ़्रीलांसरों, पारिवारिक व्यापार चलाने वालों और एग्रीमेंट सँभालने वाले सेल्स, HR या ऑपरेशंस स्टाफ़ के लिए। कानून की पढ़ाई ज़रूरी नहीं, हर शब्द समझाया जाता है।

    ### आप क्या बनाएँगे

    - एक सर्विस एग्रीमेंट की समीक्षा, आपके सुझाए बदलावों के साथ
    - काल्पनिक कारोबार के लिए अलग-अलग ढाँचों की तुलना
    - नए ब्रांड की ट्रेडमार्क सर्च रिपोर्ट
    - छोटी ऑनलाइन दुकान का डेटा मैप और प्राइवेसी नोटिस का मसौदा
highlights:
  - en: Read a contract and mark its risky clauses
    hi: कॉन्ट्रैक्ट पढ़कर जोखिम वाली शर्तें पहचानना
  - en: Compare a proprietorship, partnership, LLP and company
    hi: प्रोप्राइटरशिप, पार्टनरशिप, LLP और कंपनी की तुलना करना
  - en: Tell trade marks, copyright and patents apart
    hi: ट्रेडमार्क, कॉपीराइट और पेटेंट का फ़र्क समझना
  - en: List a business's duties over personal data
    hi: निजी डेटा को लेकर व्यापार की ज़िम्मेदारियाँ पहचानना
syllabus:
  - title:
      en: Contracts
      hi: कॉन्ट्रैक्ट
    period:
      en: Weeks 1-4
      hi: सप्ताह 1-4
    summary:
      en: Learn how agreements are made, read and enforced.
      hi: समझिए कि एग्रीमेंट कैसे बनते हैं, पढ़े जाते हैं और लागू होते हैं।
    lessons:
      - title:
          en: When does a chat become a contract?
          hi: बातचीत कॉन्ट्रैक्ट कब बनती है?
        minutes: 15
        preview:
          en: |-
            A contract begins with an offer and its acceptance. Is there one here?

            > **Asha:** I will design your logo for ₹8,000, by Friday.
            >
            > **Ravi:** Agreed, if you make it ₹6,000.

            Not yet. Under section 7 of the Indian Contract Act, 1872, acceptance must be absolute and unqualified. Ravi changed the price, so he made a **counter-offer**, which Asha may accept or refuse.

            If she accepts, section 10 also requires free consent, parties competent to contract, and lawful consideration and object. Many contracts need no signed paper, but writing makes their terms easier to prove.

            **Try it:** list what these two have left unsettled. Start with who will own the logo.

            *This is general education, not legal advice.*
          hi: |-
            कॉन्ट्रैक्ट प्रस्ताव और उसकी स्वीकृति से शुरू होता है। क्या यहाँ कॉन्ट्रैक्ट बना?

            > **आशा:** मैं शुक्रवार तक ₹8,000 में आपका लोगो बना दूँगी।
            >
            > **रवि:** मंज़ूर है, अगर ₹6,000 में कर दें।

            अभी नहीं। भारतीय संविदा अधिनियम, 1872 की धारा 7 के अनुसार स्वीकृति पूरी और बिना शर्त होनी चाहिए। रवि ने दाम बदल दिया, इसलिए यह **जवाबी प्रस्ताव** है, जिसे आशा मान भी सकती हैं और ठुकरा भी सकती हैं।

            वे मान लें, तब भी धारा 10 के तहत स्वतंत्र सहमति, सक्षम पक्ष और वैध प्रतिफल व उद्देश्य ज़रूरी हैं। कई कॉन्ट्रैक्ट बिना दस्तखत के भी बनते हैं, पर लिखी हुई शर्तें साबित करना आसान होता है।

            **करके देखिए:** लिखिए कि दोनों ने क्या तय नहीं किया। जैसे, लोगो का मालिक कौन होगा?

            *यह सामान्य शिक्षा है, कानूनी सलाह नहीं।*
      - title:
          en: Payment, liability and termination clauses
          hi: भुगतान, जवाबदेही और समाप्ति की शर्तें
        minutes: 60
      - title:
          en: Employment terms, NDAs, stamp duty and e-signatures
          hi: नौकरी की शर्तें, NDA, स्टाम्प ड्यूटी और ई-हस्ताक्षर
        minutes: 50
      - title:
          en: Breach, notices, mediation and arbitration
          hi: उल्लंघन, नोटिस, सुलह और आर्बिट्रेशन
        minutes: 55
  - title:
      en: Forms of business
      hi: व्यापार के ढाँचे
    period:
      en: Weeks 5-7
      hi: सप्ताह 5-7
    summary:
      en: Compare ownership, liability and paperwork across the common forms.
      hi: आम ढाँचों में मालिकाना हक, देनदारी और कागज़ी काम की तुलना कीजिए।
    lessons:
      - title:
          en: Proprietorships and partnership firms
          hi: प्रोप्राइटरशिप और पार्टनरशिप फ़र्म
        minutes: 50
      - title:
          en: LLPs, one person companies and private companies
          hi: LLP, एक व्यक्ति कंपनी और प्राइवेट लिमिटेड कंपनी
        minutes: 60
      - title:
          en: Registrations, directors' duties and yearly filings
          hi: रजिस्ट्रेशन, डायरेक्टर के कर्तव्य और सालाना फ़ाइलिंग
        minutes: 55
  - title:
      en: Intellectual property
      hi: बौद्धिक संपदा
    period:
      en: Weeks 8-10
      hi: सप्ताह 8-10
    summary:
      en: Protect your own names and work, and respect other people's.
      hi: अपने नाम और काम की रक्षा कीजिए और दूसरों के अधिकार समझिए।
    lessons:
      - title:
          en: Trade mark classes, searches and applications
          hi: ट्रेडमार्क की श्रेणियाँ, सर्च और आवेदन
        minutes: 60
      - title:
          en: Who owns code, designs and photographs?
          hi: कोड, डिज़ाइन और फ़ोटो का मालिक कौन?
        minutes: 55
      - title:
          en: Patents, trade secrets and licences
          hi: पेटेंट, व्यापारिक गोपनीय जानकारी और लाइसेंस
        minutes: 45
  - title:
      en: Data and customers
      hi: डेटा और ग्राहक
    period:
      en: Weeks 11-13
      hi: सप्ताह 11-13
    summary:
      en: See what a business owes the people it sells to.
      hi: जानिए कि ग्राहकों के प्रति व्यापार की क्या ज़िम्मेदारी है।
    lessons:
      - title:
          en: The Digital Personal Data Protection Act, 2023
          hi: डिजिटल व्यक्तिगत डेटा संरक्षण अधिनियम, 2023
        minutes: 60
      - title:
          en: Notices, consent and responding to a data breach
          hi: नोटिस, सहमति और डेटा लीक होने पर कदम
        minutes: 60
      - title:
          en: Consumer rights and selling online
          hi: उपभोक्ता अधिकार और ऑनलाइन बिक्री
        minutes: 50
      - title:
          en: Preparing a brief for your lawyer
          hi: वकील से मिलने की तैयारी
        minutes: 40
faqs:
  - question:
      en: Can the tutor advise on my own dispute?
      hi: क्या अपने विवाद पर सलाह मिल सकती है?
    answer:
      en: No. Classes use sample cases and do not give legal advice. Take your own matter to an advocate, and do so promptly, as time limits may apply.
      hi: नहीं। क्लास में नमूना मामले लिए जाते हैं, कानूनी सलाह नहीं दी जाती। अपना मामला जल्द किसी वकील को दिखाइए, क्योंकि उस पर समय-सीमा लागू हो सकती है।
  - question:
      en: Does this qualify me to practise law?
      hi: क्या इसके बाद वकालत कर सकते हैं?
    answer:
      en: No. Practising as an advocate needs a recognised law degree, enrolment with a State Bar Council and the All India Bar Examination.
      hi: नहीं। वकालत के लिए कानून की मान्य डिग्री, राज्य बार काउंसिल में नामांकन और अखिल भारतीय बार परीक्षा पास करना ज़रूरी है।
  - question:
      en: Can I use the class documents in my business?
      hi: क्या क्लास के दस्तावेज़ अपने व्यापार में इस्तेमाल कर सकते हैं?
    answer:
      en: Treat them as exercises. The right wording depends on your facts, and matters such as stamp duty vary by state, so have a lawyer review anything that you mean to sign.
      hi: उन्हें अभ्यास ही मानिए। सही शब्द आपके मामले पर निर्भर हैं और स्टाम्प ड्यूटी जैसी बातें हर राज्य में अलग हैं, इसलिए दस्तखत से पहले वकील से जाँच करवाइए।
