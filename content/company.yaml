company:
  name: Pathshala
  tagline:
    en: Live courses in English and Hindi, with projects you can show and an internship at the end.
    hi: अंग्रेज़ी और हिन्दी में लाइव कोर्स, दिखाने लायक प्रोजेक्ट और अंत में इंटर्नशिप।
  # No Indian number starts with 0 or has this shape, so none of these can be dialled.
  phone: "0000000000"
  whatsapp: "0000000000"
  tollFree: 0000 000 0000
  hours:
    en: 9 AM to 8 PM IST
    hi: सुबह 9 से रात 8 बजे तक (IST)
  supportEmail: support@example.com
  servicesEmail: services@example.com
  hrEmail: hr@example.com
  sampleContacts: true
  social:
    - { network: facebook, url: "https://example.com/facebook" }
    - { network: instagram, url: "https://example.com/instagram" }
    - { network: twitter, url: "https://example.com/twitter" }
    - { network: linkedin, url: "https://example.com/linkedin" }
    - { network: dribbble, url: "https://example.com/dribbble" }
    - { network: pinterest, url: "https://example.com/pinterest" }
  sampleSocial: true

openingFigures:
  institutions: 2
  tutors: 9
  students: 400
  interns: 36
  sample: true

branches:
  - city: { en: Indore, hi: इंदौर }
    address:
      en: 12 Sample Marg, Vijay Nagar, Indore, Madhya Pradesh 452010
      hi: 12 सैंपल मार्ग, विजय नगर, इंदौर, मध्य प्रदेश 452010
    phone: "0000000001"
    emails: [indore@example.com, admissions@example.com, training@example.com]
    latitude: 22.7533
    longitude: 75.8937
    isMain: false
    sample: true
  - city: { en: Mumbai, hi: मुंबई }
    address:
      en: 4 Sample Chambers, Andheri East, Mumbai, Maharashtra 400069
      hi: 4 सैंपल चैंबर्स, अंधेरी पूर्व, मुंबई, महाराष्ट्र 400069
    phone: "0000000002"
    emails: [mumbai@example.com, accounts@example.com, office@example.com]
    latitude: 19.1155
    longitude: 72.8727
    isMain: true
    sample: true
