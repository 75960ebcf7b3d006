# Answers from the clinic file
own_appointment: "{name} tem {exam} para {start}, com {doctor}."
own_appointment_unchecked: "Por aqui foi agendado para {name}: {exam}, {start}, com {doctor}."
own_appointment_earlier: "{name} tinha {exam} hoje, às {time}, com {doctor}."
own_period_earlier: "{name} tinha {exam} hoje, por ordem de chegada, a partir das {time}, com {doctor}."
no_appointment: Não encontrei agendamento feito por este número.
ask_which_appointment: |-
  De qual agendamento você está falando?
  {appointments}
ask_about_exam: De qual exame ou consulta?
price: No particular, {exam} fica {price}.
price_unknown: Não tenho o valor de {exam}.
price_not_for_insured: Pelo convênio {insurance}, esse valor não se aplica.
price_total: O total é {price}.
price_is_fixed: Por aqui não consigo mudar valores nem dar desconto.
no_preparation: Não consta nenhum preparo para {exam}.
duration: "{exam} leva cerca de {minutes} minutos."
address: "Nosso endereço: {address}."
insurances: Atendemos {insurances}.
covered: Sim, atendemos {insurance}.
exam_covered: Sim, fazemos {exam} pelo convênio {insurance}.
exam_covered_by_plan: Fazemos {exam} pelo convênio {insurance}, dependendo do plano.
no_authorization: Não consta que precise de autorização.
exam_insurances: Para {exam}, atendemos {insurances}.
exams: "Aqui fazemos: {exams}."
exam_not_offered: Esse eu não encontrei entre os nossos exames e consultas.
exam_offered: Sim, fazemos {exams}.
doctors: Aqui atendem {doctors}.
exam_doctors: "Quem faz {exam}: {doctors}."
opening_hours: Atendemos {hours}.
closed_days: "Por feriado ou recesso, a clínica não abre em {days}."
no_closed_days: Não consta feriado nem recesso em que a clínica feche nesse período.
doctor_hours: "{doctor} atende {hours}."
no_medical_advice: Isso só um médico pode avaliar, então não consigo orientar por aqui.
cannot_answer: Essa informação eu não tenho.
cannot_answer_rest: O restante eu não sei informar.
staff_on_request: Se quiser perguntar à nossa equipe, é só pedir.
self_service: Dá para {changes} por aqui até {notice} antes do horário. Depois disso, é com a nossa equipe.
self_service_always: Dá para {changes} por aqui, a qualquer momento antes do horário.
own_series: "{name} ainda tem {count} sessões marcadas ({exam}, com {doctor}). A próxima é {next}; a última, {last}."
last_session: É a última sessão marcada.
no_address: A consulta por vídeo não tem endereço, então não é preciso vir à clínica.
price_by_doctor: "{price}, conforme o profissional"
price_of_sessions: Para {count} sessões, o total é {price}.
among_others: "{names}, entre outros"
depends_on_exam: Isso depende da consulta ou do exame, então me diga qual você procura.
specialities: "Nossas especialidades: {specialities}."
other_services: Também temos {exams}.
speciality_doctors: "Quem atende {speciality}: {doctors}."
doctor_field: "{doctor} atende {fields}."
referral: Aqui na clínica, casos assim são atendidos em {specialities}.
no_referral: Por aqui não consigo indicar a especialidade para o seu caso.
by_video: Por vídeo, fazemos {exams}.
in_person_only: Para {exams}, o atendimento é só presencial.
return_terms: "{exam} dá direito a um retorno {price}, com o mesmo profissional, em até {days} dias."
no_return: Para {exam}, não consta retorno incluído.
prerequisite: Antes de {exam}, é preciso fazer {first} aqui na clínica.
prerequisite_lasts: Vale se tiver sido nos últimos {days} dias.
no_prerequisite: Para {exam}, não consta que precise de outro atendimento antes.
class_size: "{exam} tem até {count} pessoas por horário."
individual: Para {exam}, o atendimento é individual.
by_arrival: "{exam} é por ordem de chegada, {hours}. É preciso agendar o dia."
by_arrival_only: O atendimento é com hora marcada. Por ordem de chegada, com o dia agendado, só {exams}.
by_the_hour: "{exam} é com hora marcada."
by_the_hour_otherwise: Nos outros períodos, é com hora marcada.
