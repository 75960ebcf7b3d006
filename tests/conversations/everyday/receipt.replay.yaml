about: A photo of a payment receipt goes to the staff, and is not taken for a medical order.
now: 2027-03-01 09:00
steps:
  - patient: segue o comprovante do pix
    media: image
    never: [pedido, Qual exame]
    transfer: payment
