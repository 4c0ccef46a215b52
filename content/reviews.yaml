# All of these are made up. They are marked as samples and count in no rating.
- name:
    en: Aditi Verma
    hi: अदिति वर्मा
  text:
    en: I came from B.Com and had never written code. The first month was hard, but building the expense tracker is when React made sense to me.
    hi: मैं B.Com से हूँ और पहले कभी कोड नहीं लिखा था। पहला महीना मुश्किल लगा, पर खर्च के हिसाब वाला ऐप बनाते-बनाते React समझ आ गया।
  rating: 5
  course: 1
  writtenAt: 2026-01-14T13:42:00Z
- name:
    en: Sameer Khan
    hi: समीर ख़ान
  text:
    en: We wrote plain PHP before touching Laravel, so I know what the framework is doing. I would have liked another week on hosting.
    hi: Laravel से पहले सादा PHP लिखवाया गया, इसलिए समझ आता है कि फ़्रेमवर्क अंदर क्या कर रहा है। होस्टिंग पर एक हफ़्ता और मिलता तो अच्छा रहता।
  rating: 4
  course: 4
  writtenAt: 2026-01-29T06:15:00Z
- name:
    en: Ritika Jain
    hi: रितिका जैन
  text:
    en: The counsellor asked what I wanted to do and suggested a shorter, cheaper course than the one I had come for.
    hi: काउंसलर ने पहले पूछा कि मुझे करना क्या है, फिर मेरे सोचे हुए कोर्स से छोटा और सस्ता कोर्स सुझाया।
  rating: 5
  writtenAt: 2026-02-11T10:08:00Z
- name:
    en: Yash Rathore
    hi: यश राठौर
  text:
    en: I used our family furniture shop for every assignment. I can now read an ads report and tell which campaign is wasting money.
    hi: हर असाइनमेंट मैंने अपनी फ़र्नीचर की दुकान पर किया। अब ऐड की रिपोर्ट देखकर बता सकता हूँ कि किस कैंपेन में पैसा बेकार जा रहा है।
  rating: 4
  course: 9
  writtenAt: 2026-02-26T15:31:00Z
- name:
    en: Meenakshi Iyer
    hi: मीनाक्षी अय्यर
  text:
    en: The group reviews made me nervous at first. They taught me to explain my choices, and the bus app is now the first piece in my portfolio.
    hi: शुरू में ग्रुप रिव्यू से घबराहट होती थी। उन्हीं से अपने डिज़ाइन की वजह बताना सीखा, और बस वाला ऐप अब मेरे पोर्टफ़ोलियो में सबसे ऊपर है।
  rating: 5
  course: 10
  writtenAt: 2026-03-12T08:54:00Z
- name:
    en: Deepak Yadav
    hi: दीपक यादव
  text:
    en: The teacher knows Angular well, but RxJS went by too fast for me. Revise your JavaScript before you join.
    hi: टीचर की Angular पर अच्छी पकड़ है, पर RxJS मेरे लिए बहुत तेज़ी से निकल गया। जॉइन करने से पहले JavaScript दोहरा लें।
  rating: 3
  course: 8
  writtenAt: 2026-03-27T14:20:00Z
- name:
    en: Simran Chhabra
    hi: सिमरन छाबड़ा
  text:
    en: I had an app running on my own phone in the first week. My mother now uses the expense diary that I built.
    hi: पहले ही हफ़्ते मेरे अपने फ़ोन पर ऐप चलने लगा था। मेरी बनाई खर्च की डायरी अब मम्मी इस्तेमाल करती हैं।
  rating: 5
  course: 11
  writtenAt: 2026-04-09T12:05:00Z
- name:
    en: Nitin Parmar
    hi: नितिन परमार
  text:
    en: I attend online from Khargone. Doubts are answered in Hindi, and nobody minds if you ask twice.
    hi: मैं खरगोन से ऑनलाइन क्लास लेता हूँ। डाउट हिंदी में समझा देते हैं और दोबारा पूछने पर कोई टोकता नहीं।
  rating: 4
  writtenAt: 2026-04-24T05:47:00Z
- name:
    en: Zoya Siddiqui
    hi: ज़ोया सिद्दीक़ी
  text:
    en: A year felt long when I joined, but I needed it. The small daily exercises helped more than any video I had watched.
    hi: एडमिशन के समय एक साल लंबा लगा था, पर उतना समय ज़रूरी था। रोज़ के छोटे अभ्यास किसी भी वीडियो से ज़्यादा काम आए।
  rating: 5
  course: 3
  writtenAt: 2026-05-10T16:12:00Z
- name:
    en: Harsh Gupta
    hi: हर्ष गुप्ता
  text:
    en: Joins and indexes are taught on shop bills and stock registers. I now write the monthly report at work as a query.
    hi: Join और index दुकान के बिल और स्टॉक रजिस्टर से समझाए जाते हैं। ऑफ़िस की मासिक रिपोर्ट अब मैं query से निकालता हूँ।
  rating: 4
  course: 6
  writtenAt: 2026-05-28T09:33:00Z
- name:
    en: Pallavi More
    hi: पल्लवी मोरे
  text:
    en: My laptop was too slow for the emulator and I lost two weeks on setup. The teacher helped, but I never caught up. This should be checked before admission.
    hi: मेरे लैपटॉप पर एमुलेटर बहुत धीमा चला और दो हफ़्ते सेटअप में निकल गए। टीचर ने मदद की, पर मैं बैच से पीछे ही रही। यह एडमिशन से पहले जाँच लेना चाहिए।
  rating: 2
  course: 12
  writtenAt: 2026-06-13T11:26:00Z
- name:
    en: Arjun Menon
    hi: अर्जुन मेनन
  text:
    en: My code was reviewed line by line. I finally understand when I need an effect and when I do not.
    hi: मेरे कोड की एक-एक लाइन जाँची गई। अब जाकर समझ आया कि effect कब चाहिए और कब नहीं।
  rating: 5
  course: 7
  writtenAt: 2026-06-30T14:49:00Z
- name:
    en: Kiran Bhuriya
    hi: किरण भूरिया
  text:
    en: I paid in instalments and got a receipt each time. The total was exactly what they told me on the first day.
    hi: मैंने फ़ीस किस्तों में भरी और हर बार रसीद मिली। कुल रकम उतनी ही रही जितनी पहले दिन बताई थी।
  rating: 5
  writtenAt: 2026-07-15T07:18:00Z
- name:
    en: Tanmay Kale
    hi: तन्मय काले
  text:
    en: We audited a working website instead of reading slides. The teacher is honest that rankings take months to move.
    hi: स्लाइड पढ़ने की जगह हमने एक चालू वेबसाइट का ऑडिट किया। टीचर साफ़ बताती हैं कि रैंकिंग बदलने में महीनों लगते हैं।
  rating: 4
  course: 13
  writtenAt: 2026-07-31T13:02:00Z
- name:
    en: Shruti Dubey
    hi: श्रुति दुबे
  text:
    en: The teaching is good, but the evening classroom gets crowded and parking is hard to find. I moved to the online batch.
    hi: पढ़ाई अच्छी है, पर शाम की क्लास में भीड़ हो जाती है और पार्किंग मुश्किल से मिलती है। मैंने ऑनलाइन बैच ले लिया।
  rating: 3
  writtenAt: 2026-08-17T15:40:00Z
- name:
    en: Faizan Mansuri
    hi: फ़ैज़ान मंसूरी
  text:
    en: The internship month was the best part. Working on one codebase with three other people taught me Git properly.
    hi: इंटर्नशिप वाला महीना सबसे अच्छा रहा। तीन साथियों के साथ एक ही कोड पर काम करके Git ठीक से सीखा।
  rating: 5
  course: 1
  writtenAt: 2026-09-03T10:57:00Z
- name:
    en: Bhavna Sisodiya
    hi: भावना सिसोदिया
  text:
    en: I run a home bakery and now plan a month of posts in one sitting. The video editing classes could be longer.
    hi: मैं घर से बेकरी चलाती हूँ और अब महीने भर की पोस्ट एक बार में प्लान कर लेती हूँ। वीडियो एडिटिंग की क्लास थोड़ी और होनी चाहिए।
  rating: 4
  course: 14
  writtenAt: 2026-09-21T06:36:00Z
- name:
    en: Rahul Barve
    hi: राहुल बर्वे
  text:
    en: The Spring Boot projects are useful. Ten projects in twenty weeks is a lot alongside a full-time job, and I finished seven.
    hi: Spring Boot के प्रोजेक्ट काम के हैं। नौकरी के साथ बीस हफ़्तों में दस प्रोजेक्ट भारी पड़ते हैं, मैं सात ही पूरे कर पाया।
  rating: 3
  course: 18
  writtenAt: 2026-10-08T16:24:00Z
- name:
    en: Neelam Sahu
    hi: नीलम साहू
  text:
    en: We set up conversion tracking before writing a single ad. That habit alone changed how I handle my clients’ accounts.
    hi: पहला ऐड लिखने से पहले हमने कन्वर्ज़न ट्रैकिंग लगाई। इसी एक आदत से क्लाइंट के अकाउंट सँभालने का मेरा तरीका बदल गया।
  rating: 5
  course: 15
  writtenAt: 2026-10-26T08:11:00Z
- name:
    en: Varun Saxena
    hi: वरुण सक्सेना
  text:
    en: Fast, but well ordered. The seat booking project showed me why database transactions matter.
    hi: रफ़्तार तेज़ है, पर विषय सही क्रम में आते हैं। सीट बुकिंग वाले प्रोजेक्ट से समझ आया कि डेटाबेस ट्रांज़ैक्शन क्यों ज़रूरी हैं।
  rating: 4
  course: 17
  writtenAt: 2026-11-12T12:45:00Z
- name:
    en: Elina Dsouza
    hi: एलीना डिसूज़ा
  text:
    en: My college exams clashed with classes, and the office moved me to the next batch after one request.
    hi: कॉलेज की परीक्षा और क्लास का समय टकरा रहा था। एक बार कहने पर ही ऑफ़िस ने मुझे अगले बैच में कर दिया।
  rating: 5
  writtenAt: 2026-11-29T09:29:00Z
- name:
    en: Mohit Porwal
    hi: मोहित पोरवाल
  text:
    en: I joined to understand the agreements that I sign as a freelancer. I now know which clauses to question and when to go to a lawyer.
    hi: फ़्रीलांस काम में जो एग्रीमेंट साइन करता हूँ, उन्हें समझने के लिए जॉइन किया था। अब पता है कि किस शर्त पर सवाल करना है और कब वकील के पास जाना है।
  rating: 4
  course: 20
  writtenAt: 2026-12-16T14:03:00Z
