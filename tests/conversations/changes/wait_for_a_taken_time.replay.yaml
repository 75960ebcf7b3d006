about: The only time that suits her is taken, and she joins the waitlist for it.
clinic: ../../../otimus/general_clinic.yaml
now: 2027-03-01 09:00
agenda:
  - procedure: Consulta de dermatologia
    doctor: Dra. Íris Fontoura
    start: 2027-03-04 08:00
    phone: +5511900000002
    patient: Carlos Lima
    cpf: 111.444.777-35
    birth_date: 02/03/1975
steps:
  - patient: quero dermatologista particular dia 04/03 às 8h
    tools: consultar_horarios SEM_HORARIOS
  - patient: só posso nesse horário, me põe na lista de espera
    reply: CPF
  - patient: Maria Souza, 529.982.247-25, 12/03/1990
    tools: transferir_atendimento LISTA_DE_ESPERA
    reply: [lista de espera, 04/03]
