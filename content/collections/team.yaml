- name:
    en: Shalini Joshi
    hi: शालिनी जोशी
  role:
    en: Head of Academics
    hi: शैक्षणिक प्रमुख
  link: https://example.com/profiles/shalini-joshi
  sample: true
- name:
    en: Ankit Patidar
    hi: अंकित पाटीदार
  role:
    en: MERN and Node.js Trainer
    hi: MERN और Node.js ट्रेनर
  link: https://example.com/profiles/ankit-patidar
  sample: true
- name:
    en: Divya Nair
    hi: दिव्या नायर
  role:
    en: Angular and Node.js Trainer
    hi: Angular और Node.js ट्रेनर
  link: https://example.com/profiles/divya-nair
  sample: true
- name:
    en: Sourav Ghosh
    hi: सौरव घोष
  role:
    en: Python and Java Trainer
    hi: Python और Java ट्रेनर
  sample: true
- name:
    en: Imran Qureshi
    hi: इमरान क़ुरैशी
  role:
    en: Laravel and SQL Trainer
    hi: Laravel और SQL ट्रेनर
  sample: true
- name:
    en: Harpreet Kaur
    hi: हरप्रीत कौर
  role:
    en: Mobile App Trainer
    hi: मोबाइल ऐप ट्रेनर
  link: https://example.com/profiles/harpreet-kaur
  sample: true
- name:
    en: Neha Deshmukh
    hi: नेहा देशमुख
  role:
    en: Digital Marketing Trainer
    hi: डिजिटल मार्केटिंग ट्रेनर
  link: https://example.com/profiles/neha-deshmukh
  sample: true
- name:
    en: Kavya Reddy
    hi: काव्या रेड्डी
  role:
    en: Design Trainer
    hi: डिज़ाइन ट्रेनर
  link: https://example.com/profiles/kavya-reddy
  sample: true
- name:
    en: Rohit Malviya
    hi: रोहित मालवीय
  role:
    en: Client Projects Lead
    hi: क्लाइंट प्रोजेक्ट प्रमुख
  link: https://example.com/profiles/rohit-malviya
  sample: true
- name:
    en: Pooja Solanki
    hi: पूजा सोलंकी
  role:
    en: Admissions Counsellor
    hi: एडमिशन काउंसलर
  sample: true
- name:
    en: Joseph Mathew
    hi: जोसेफ़ मैथ्यू
  role:
    en: Internship Coordinator
    hi: इंटर्नशिप कोऑर्डिनेटर
  sample: true
- name:
    en: Farheen Ansari
    hi: फ़रहीन अंसारी
  role:
    en: Student Support Executive
    hi: विद्यार्थी सहायता अधिकारी
  sample: true
- name:
    en: Manoj Chouhan
    hi: मनोज चौहान
  role:
    en: Accounts and Office Manager
    hi: अकाउंट्स और ऑफ़िस मैनेजर
  sample: true
