- heading:
    en: What we know, we pass on
    hi: जो सीखा है, उसे आगे बाँटते हैं
  story:
    en: |-
      A phone is now the way to a scholarship form, a bank account and a first customer. Many people near us own one and have never been shown how to use it for any of these.

      Our trainers and students give a few hours a month to change that. They go to schools and community halls, teach in Hindi, and charge nothing.
    hi: |-
      छात्रवृत्ति का फ़ॉर्म हो, बैंक खाता हो या पहला ग्राहक, रास्ता अब फ़ोन से होकर जाता है। हमारे आसपास बहुत से लोगों के पास फ़ोन तो है, पर उन्हें ये काम कभी किसी ने सिखाए नहीं।

      हमारे ट्रेनर और छात्र इसके लिए हर महीने कुछ घंटे देते हैं। वे स्कूलों और सामुदायिक भवनों में जाकर हिन्दी में पढ़ाते हैं, और कोई फ़ीस नहीं लेते।
  picture: /samples/gallery/activities-04.svg
  sample: true
