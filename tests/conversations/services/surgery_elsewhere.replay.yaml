about: Her surgery elsewhere is no request for ours.
clinic: clinic.yaml
now: 2027-03-01 09:00
steps:
  - patient: tenho cirurgia em abril e pediram o risco cirúrgico, particular
    reply: Para Risco cirúrgico
    never: [fimose, encontrei]
