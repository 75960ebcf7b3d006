about: A video cannot be watched.
now: 2027-03-01 09:00
modes: [guided, model]
steps:
  - media: video
    reply: equipe
    transfer: unanswered
    note: vídeo
