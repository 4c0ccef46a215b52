id: 19
title:
  en: Finance and Accounting
  hi: फ़ाइनेंस और अकाउंटिंग
summary:
  en: Keep the books of a small business, understand GST and read what the statements tell you.
  hi: छोटे व्यापार का हिसाब रखिए, GST समझिए और बैलेंस शीट पढ़ना सीखिए।
category: finance
tutor: 8
icon: lucide:indian-rupee
status: coming_soon
level: all
languages: [en, hi]
mode: both
duration: { count: 3, unit: month }
price: 15999
projects: 3
skills: [Bookkeeping, TallyPrime, GST, Excel, Financial Statements]
description:
  en: |-
    A business can show a profit and still have no money for the rent. This course explains why, by following the bills and bank statements of an imaginary trading firm. You record entries by hand, repeat them in TallyPrime, work through GST and TDS, and finish by reading the statements and planning the months ahead.

    ### Who it is for

    Commerce students who want practice, office staff moving into accounts, and owners who want to understand what their accountant sends them. Debit and credit are taught from the beginning.

    ### What you will build

    - A quarter's books, from vouchers to balance sheet, matched with the bank
    - A GST working file that reconciles sales, purchases and input tax credit
    - A budget and cash flow forecast in a spreadsheet
  hi: |-
    व्यापार मुनाफ़े में हो और किराया देने को पैसा न हो, ऐसा हो सकता है। क्यों, यह आप एक काल्पनिक फ़र्म के बिल और बैंक स्टेटमेंट से समझेंगे। एंट्री पहले हाथ से होती है, फिर TallyPrime में। उसके बाद GST और TDS का काम, और अंत में खाते पढ़कर आने वाले महीनों की योजना।

    ### यह कोर्स किसके लिए है

    प्रैक्टिकल काम सीखना चाहने वाले कॉमर्स के विद्यार्थियों, अकाउंट्स में आ रहे ऑफ़िस स्टाफ़ और अपने अकाउंटेंट की रिपोर्ट समझना चाहने वाले व्यापारियों के लिए। डेबिट-क्रेडिट शुरू से सिखाया जाता है।

    ### आप क्या बनाएँगे

    - वाउचर से बैलेंस शीट तक एक तिमाही के खाते, बैंक मिलान के साथ
    - बिक्री, खरीद और इनपुट टैक्स क्रेडिट के मिलान की GST वर्किंग फ़ाइल
    - स्प्रेडशीट में बजट और कैश फ़्लो का अनुमान
highlights:
  - en: Record everyday transactions in double entry
    hi: रोज़ के लेन-देन की डबल एंट्री करना
  - en: Match the books with a bank statement
    hi: खातों का बैंक स्टेटमेंट से मिलान करना
  - en: Prepare the figures for GST returns
    hi: GST रिटर्न के आँकड़े तैयार करना
  - en: Tell profit from cash, and forecast both
    hi: मुनाफ़े और नकदी का फ़र्क समझकर दोनों का अनुमान लगाना
syllabus:
  - title:
      en: Bookkeeping by hand
      hi: हाथ से बहीखाता
    period:
      en: Weeks 1-3
      hi: सप्ताह 1-3
    summary:
      en: Follow each transaction from its bill to the trial balance.
      hi: हर लेन-देन को बिल से ट्रायल बैलेंस तक ले जाइए।
    lessons:
      - title:
          en: The accounting equation
          hi: अकाउंटिंग का समीकरण
        minutes: 15
        preview:
          en: |-
            All bookkeeping rests on one equation: **assets = liabilities + capital**. What a business has was supplied either by outsiders or by its owner. Follow a new shop, leaving tax aside:

            1. The owner puts in ₹50,000. Cash is ₹50,000, and so is capital.
            2. The shop buys ₹20,000 of stock on credit. Assets rise to ₹70,000, and it owes ₹20,000.
            3. It pays the supplier ₹5,000. Cash falls to ₹45,000 and the debt to ₹15,000.

            Check: cash ₹45,000 + stock ₹20,000 = debt ₹15,000 + capital ₹50,000. Every event changed two things, which is why we call it double entry.

            **Try it:** buy a ₹10,000 counter for cash. Does the total of assets change?
          hi: |-
            पूरा बहीखाता एक समीकरण पर टिका है: **संपत्ति = देनदारी + पूँजी**। व्यापार के पास जो है, वह या तो बाहर वालों से आया है या मालिक से। टैक्स को छोड़कर एक नई दुकान का हिसाब देखिए:

            1. मालिक ने ₹50,000 लगाए। नकद ₹50,000 और पूँजी भी उतनी ही।
            2. ₹20,000 का माल उधार खरीदा। संपत्ति ₹70,000 हुई और देनदारी ₹20,000।
            3. सप्लायर को ₹5,000 चुकाए। नकद ₹45,000 बचा और देनदारी ₹15,000।

            मिलाइए: नकद ₹45,000 + माल ₹20,000 = देनदारी ₹15,000 + पूँजी ₹50,000। हर लेन-देन से दो चीज़ें बदलीं, इसीलिए इसे डबल एंट्री कहते हैं।

            **करके देखिए:** ₹10,000 का काउंटर नकद खरीदिए। क्या कुल संपत्ति बदली?
      - title:
          en: Debit, credit and journal entries
          hi: डेबिट, क्रेडिट और जर्नल एंट्री
        minutes: 60
      - title:
          en: Ledgers and the trial balance
          hi: लेजर और ट्रायल बैलेंस
        minutes: 60
  - title:
      en: Accounts in TallyPrime
      hi: TallyPrime में खाते
    period:
      en: Weeks 4-6
      hi: सप्ताह 4-6
    summary:
      en: Keep the same firm's books in software.
      hi: उसी फ़र्म के खाते सॉफ़्टवेयर में रखिए।
    lessons:
      - title:
          en: Company setup, ledgers and vouchers
          hi: कंपनी बनाना, लेजर और वाउचर
        minutes: 60
      - title:
          en: Stock, receivables and payables
          hi: स्टॉक, लेनदारी और देनदारी
        minutes: 55
      - title:
          en: Bank reconciliation
          hi: बैंक मिलान
        minutes: 50
  - title:
      en: GST, TDS and payroll
      hi: GST, TDS और पेरोल
    period:
      en: Weeks 7-10
      hi: सप्ताह 7-10
    summary:
      en: Work out what to collect, deduct and report.
      hi: समझिए कि क्या वसूलना है, क्या काटना है और क्या रिपोर्ट करना है।
    lessons:
      - title:
          en: "Tax invoices: CGST, SGST and IGST"
          hi: "टैक्स इनवॉइस: CGST, SGST और IGST"
        minutes: 60
      - title:
          en: Input tax credit and matching GSTR-2B
          hi: इनपुट टैक्स क्रेडिट और GSTR-2B का मिलान
        minutes: 60
      - title:
          en: Preparing GSTR-1 and GSTR-3B
          hi: GSTR-1 और GSTR-3B की तैयारी
        minutes: 65
      - title:
          en: TDS and salary entries
          hi: TDS और वेतन की एंट्री
        minutes: 55
  - title:
      en: Statements and planning
      hi: अंतिम खाते और योजना
    period:
      en: Weeks 11-13
      hi: सप्ताह 11-13
    summary:
      en: Close the books and use them to make decisions.
      hi: खाते बंद कीजिए और उनसे फ़ैसले लेना सीखिए।
    lessons:
      - title:
          en: Depreciation and closing adjustments
          hi: डेप्रिसिएशन और अंतिम समायोजन
        minutes: 50
      - title:
          en: Reading profit and loss and the balance sheet
          hi: लाभ-हानि खाता और बैलेंस शीट पढ़ना
        minutes: 60
      - title:
          en: Margins, break-even and working capital
          hi: मार्जिन, ब्रेक-ईवन और वर्किंग कैपिटल
        minutes: 45
      - title:
          en: A cash flow forecast in Excel
          hi: Excel में कैश फ़्लो का अनुमान
        minutes: 70
faqs:
  - question:
      en: Will I file real tax returns?
      hi: क्या असली टैक्स रिटर्न भरेंगे?
    answer:
      en: No. You prepare the figures for a practice firm. Rates and due dates change, so you also learn to check them on the official portals.
      hi: नहीं। आप अभ्यास वाली फ़र्म के आँकड़े तैयार करते हैं। दरें और तारीखें बदलती रहती हैं, इसलिए उन्हें सरकारी पोर्टल पर जाँचना भी सिखाया जाता है।
  - question:
      en: Is this a professional accounting qualification?
      hi: क्या यह अकाउंटिंग की प्रोफ़ेशनल डिग्री है?
    answer:
      en: No. It is practical training in day-to-day accounts. It does not replace CA or CMA study, or allow you to sign an audit report.
      hi: नहीं। यह रोज़ के अकाउंट्स की प्रैक्टिकल ट्रेनिंग है। यह CA या CMA की पढ़ाई की जगह नहीं लेती और इससे ऑडिट रिपोर्ट साइन करने का अधिकार नहीं मिलता।
  - question:
      en: Does it cover shares or personal investing?
      hi: क्या इसमें शेयर बाज़ार या निवेश है?
    answer:
      en: "No. Finance here means the money of a business: its costs, margins, dues and cash."
      hi: "नहीं। यहाँ फ़ाइनेंस का मतलब व्यापार का पैसा है: लागत, मार्जिन, उधारी और नकदी।"
