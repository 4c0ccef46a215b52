- title:
    en: Our Mission
    hi: हमारा मिशन
  statement:
    en: Teach skills that lead to work, in the language you think in.
    hi: काम दिलाने वाला हुनर सिखाना, उसी भाषा में जिसमें आप सोचते हैं।
  detail:
    en: We keep batches small enough that a teacher reads what you make and tells you how to make it better.
    hi: हम बैच इतने छोटे रखते हैं कि शिक्षक आपका काम खुद देख सकें और बता सकें कि वह और अच्छा कैसे होगा।
  sample: true
- title:
    en: Our Vision
    hi: हमारा विज़न
  statement:
    en: A good career should not mean leaving your town.
    hi: अच्छे करियर के लिए अपना शहर न छोड़ना पड़े।
  detail:
    en: We want every district to have its own developers, designers and marketers, and businesses that hire them.
    hi: हम चाहते हैं कि हर ज़िले के अपने डेवलपर, डिज़ाइनर और मार्केटर हों, और उन्हें काम देने वाले कारोबार भी।
  sample: true
