- sample: true
  effectiveOn: "2027-01-02"
  summary:
    en: When a fee is returned, and how to ask for it.
    hi: फ़ीस कब लौटाई जाती है और रिफ़ंड कैसे माँगें।
  body:
    en: |
      This site takes no online payments. These terms are for fees that you pay to our staff.

      ## Courses

      - If you withdraw before your first class, we return all that you paid.
      - If you withdraw later, we return the fee for the classes that have not yet been held.
      - If we cancel a batch, you choose between another batch and a full refund.

      ## Websites and templates

      We return your payment if you cancel before work begins. After that, we keep the price of the work already done.

      ## How to ask

      Write to the address on this page with your name, phone number and receipt. We pay within 10 working days, the same way that you paid us.
    hi: |
      इस साइट पर ऑनलाइन भुगतान नहीं होता। ये शर्तें उस फ़ीस के लिए हैं जो आप हमारे स्टाफ़ को देते हैं।

      ## कोर्स

      - पहली क्लास से पहले कोर्स छोड़ने पर पूरी रकम लौटाई जाती है।
      - बाद में छोड़ने पर उन क्लासों की फ़ीस लौटाई जाती है जो अभी हुई नहीं हैं।
      - अगर हम बैच रद्द करते हैं, तो आप दूसरा बैच या पूरा रिफ़ंड चुन सकते हैं।

      ## वेबसाइट और टेम्पलेट

      काम शुरू होने से पहले ऑर्डर रद्द करने पर पूरी रकम लौटाई जाती है। उसके बाद, जितना काम हो चुका है उसकी कीमत काट ली जाती है।

      ## रिफ़ंड कैसे माँगें

      अपना नाम, फ़ोन नंबर और रसीद इस पेज पर दिए पते पर भेजें। जिस तरीके से आपने भुगतान किया था, उसी से हम 10 कामकाजी दिनों में रकम लौटा देते हैं।
